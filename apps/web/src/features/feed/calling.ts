import {
  isMessage,
  seatsMentionedIn,
  withoutSpoilers,
  type FeedEntry,
  type RoomView,
} from '@open-stakes/rules';
import { untrack } from 'svelte';
import type { Room } from '../../room/room.svelte.ts';

const mentioned = new WeakMap<FeedEntry, string[]>();

/** Read once for each entry, with the names of that moment, since every update would ask again. */
function seatsIn(entry: FeedEntry, text: string, view: RoomView): string[] {
  const seats = mentioned.get(entry) ?? seatsMentionedIn(withoutSpoilers(text), view);
  mentioned.set(entry, seats);
  return seats;
}

/** Whether someone else's words are meant for this person: a whisper, or `@name`. */
export function callsMe(room: Room, entry: FeedEntry): boolean {
  const { body, by } = entry;
  const { seat } = room;
  if (seat === null || by?.seat === seat || !isMessage(body)) return false;
  if (body.kind === 'talk.whisper') return body.to.some((hearer) => hearer.seat === seat);
  return untrack(() => seatsIn(entry, body.text, room.view)).includes(seat);
}

/** It leaves the words themselves out, since an alert shows on a locked phone or a shared screen. */
export function tellCall({ body, by }: FeedEntry): string {
  const name = ('speaker' in body ? body.speaker?.name : null) ?? by?.name ?? 'Someone';
  return body.kind === 'talk.whisper' ? `${name} whispers to you` : `${name} mentions you`;
}

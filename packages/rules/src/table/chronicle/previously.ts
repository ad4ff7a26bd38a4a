import * as z from 'zod/mini';
import { id } from '../../core/fields.ts';
import { must } from '../../core/lists.ts';
import { RefusalError, refuse, type Refusal } from '../../core/refusal.ts';
import { isKeptFromSpectators } from '../chat/entries.ts';
import { isPlay, traitsOf, type AddressedEntry, type FeedEntry, type Marking } from '../feed.ts';
import { clearTheStage } from '../prep/spotlight.ts';
import { whenPaused } from '../safety.ts';
import { tableCommand, type Effect } from '../scope.ts';
import type { Access } from '../seats/seats.ts';
import type { RoomState } from '../state.ts';
import type { RoomView } from '../view.ts';
import { lastSlideOf, PREVIOUSLY_MOMENTS } from './showing.ts';

/** Whether an entry that spectators may read can be one of the moments. */
export function isShowable({ body, mark }: FeedEntry, access: Access): boolean {
  if (mark || traitsOf(body).role === 'notice') return false;
  return !isKeptFromSpectators(body, access);
}

export function mayBeShown({ audience, entry }: AddressedEntry, access: Access): boolean {
  return audience === 'everyone' && isShowable(entry, access);
}

function whyNotPlaying({ previously }: RoomView, showing: string): Refusal | null {
  return previously?.id === showing ? null : refuse('stale', 'Previously on is already over.');
}

const TOO_MANY = refuse('limit', `Previously on shows at most ${PREVIOUSLY_MOMENTS} moments.`);
const NOT_FOR_ALL = refuse(
  'stale',
  'One of those moments was taken back, or is not for everyone to see.',
);

const play = tableCommand({
  type: 'previously.play',
  by: 'gm',
  input: (fields) => ({ entries: fields.list(id) }),
  guard: (view, { entries }) =>
    whenPaused(view) ?? (entries.length > PREVIOUSLY_MOMENTS ? TOO_MANY : null),
  apply({ table }, input, context) {
    const showable = context.namedEntries.filter((named) => mayBeShown(named, table.access));
    const entries = [...new Set(input.entries)];
    if (showable.length < entries.length) throw new RefusalError(NOT_FOR_ALL);
    clearTheStage(table, context.now);
    table.previously = { id: context.newId('p'), entries, slide: 0, revision: 0 };
    context.created(table.previously.id);
  },
});

/** It names the slide to go to, so that two GMs who press at once turn only one. */
const turn = tableCommand({
  type: 'previously.turn',
  by: 'gm',
  input: () => ({ showing: id, slide: z.int() }),
  guard(view, { showing, slide }) {
    const over = whyNotPlaying(view, showing);
    if (over) return over;
    if (slide < 0) return refuse('not-now', 'Nothing comes before the title.');
    const isPastTheEnd = slide > lastSlideOf(must(view.previously));
    return isPastTheEnd ? refuse('not-now', 'Nothing comes after where things stand.') : null;
  },
  apply({ table }, { slide }) {
    must(table.previously).slide = slide;
  },
});

const hold = tableCommand({
  type: 'previously.hold',
  by: 'gm',
  input: () => ({ showing: id, held: z.boolean() }),
  guard: (view, { showing }) => whyNotPlaying(view, showing),
  apply({ table }, { held }) {
    must(table.previously).held = held;
  },
});

const stop = tableCommand({
  type: 'previously.stop',
  by: 'gm',
  input: () => ({ showing: id }),
  guard: (view, { showing }) => whyNotPlaying(view, showing),
  apply({ table }) {
    table.previously = null;
  },
});

export const previouslyCommands = [play, turn, hold, stop] as const;

interface Doings {
  entries: readonly AddressedEntry[];
  markings: readonly Marking[];
  effects: readonly Effect[];
}

/** After a command: the showing gives way to play or a pause, and loses what was taken back. */
export function keepShowingTrue(
  { table }: RoomState,
  { entries, markings, effects }: Doings,
  declared: boolean,
): void {
  const showing = table.previously;
  if (!showing) return;
  const playGoesOn = declared || entries.some(({ entry }) => isPlay(entry));
  if (playGoesOn || table.safety.paused) {
    table.previously = null;
    return;
  }

  for (const { entry, mark } of markings) {
    const place = showing.entries.indexOf(entry);
    if (mark === null || place < 0) continue;
    showing.entries.splice(place, 1);
    if (place + 1 < showing.slide) showing.slide--;
  }
  const isEdited = effects.some(
    (effect) => effect.kind === 'edit' && showing.entries.includes(effect.entry.id),
  );
  if (isEdited) showing.revision++;
}

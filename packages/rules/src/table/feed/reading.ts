import type { EntryAudience, EntryMark } from '../../core/entry.ts';
import type { RolledDie } from '../../dice/sizes.ts';
import type { Audience } from '../../engine/views.ts';
import type { EntryBody, FeedEntry } from './entry.ts';

type TopicOf<Kind> = Kind extends `${infer Topic}.${string}` ? Topic : never;
export type Topic = TopicOf<EntryBody['kind']>;
export type BodyIn<T extends Topic> = Extract<EntryBody, { kind: `${T}.${string}` }>;

export function inTopic<T extends Topic>(body: EntryBody, topic: T): body is BodyIn<T> {
  return body.kind.startsWith(`${topic}.`);
}

/** The dice that an entry rolled. They must equal those of its receipt. */
export function diceShown(body: EntryBody): readonly RolledDie[] {
  return 'dice' in body ? body.dice : [];
}

export interface Reader {
  audience: Audience;
  /** Null for a spectator, and for an audience taken as a whole. */
  seat: string | null;
}

export function mayRead(reader: Reader, audience: EntryAudience): boolean {
  switch (audience) {
    case 'everyone':
      return true;
    case 'seated':
      return reader.audience !== 'spectator';
    case 'gms':
      return reader.audience === 'gm';
    default:
      return reader.seat !== null && audience.seats.includes(reader.seat);
  }
}

/** The entry as it reads once marked. The store and every client apply marks with this. */
export function withMark(entry: FeedEntry, mark: EntryMark | null): FeedEntry {
  if (mark === 'removed') return { ...entry, mark, body: { kind: 'talk.removed' } };
  if (mark !== null) return { ...entry, mark };
  const unmarked = { ...entry };
  delete unmarked.mark;
  return unmarked;
}

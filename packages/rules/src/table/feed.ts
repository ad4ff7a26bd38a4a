import * as z from 'zod/mini';
import { creditGm, ROLES } from '../core/actor.ts';
import { nameOfPlayedBy } from '../core/cast.ts';
import {
  ENTRY_MARKS,
  notice,
  words,
  type EntryAudience,
  type EntryKind,
  type EntryMark,
  type EntryTraits,
  type Telling,
  type Words,
} from '../core/entry.ts';
import { fact } from '../core/facts.ts';
import { id } from '../core/fields.ts';
import { isolateNames, withCapitalArticle } from '../core/phrases.ts';
import type { DiceFault } from '../dice/check.ts';
import { totalOf } from '../dice/notation/index.ts';
import { receipt } from '../dice/receipts.ts';
import type { RolledDie } from '../dice/sizes.ts';
import { pips } from '../games/pips/game.ts';
import { tic } from '../games/tic/game.ts';
import { outcomeOf } from '../games/tic/outcome.ts';
import { castEntries } from './cast.ts';
import { chatEntries } from './chat/entries.ts';
import { discordEntries } from './discord.ts';
import { textOf } from './facts.ts';
import { ledgerEntries } from './ledger/entries.ts';
import { tellMaking } from './ledger/story.ts';
import { clockEntries } from './prep/clocks.ts';
import { handoutEntry } from './prep/handouts.ts';
import { rosterEntries } from './roster/entries.ts';
import { safetyEntries } from './safety.ts';
import { sceneEntries } from './scenes/scene.ts';
import { seatEntries } from './seats/seats.ts';
import type { Audience } from './view.ts';
import { keptEntry, withdrawnEntry } from './withdrawal.ts';

const undoEntry = notice(
  'undo.undone',
  { label: z.string(), fact: z.optional(fact), voidedRoll: z.boolean() },
  ({ label, fact, voidedRoll }, { gm, textOf }) =>
    words(
      `${gm.subject} undid ${textOf({ text: label, fact })}`,
      voidedRoll && 'The roll is void. Its receipt stays.',
    ),
  { corrects: true },
);

const featureEntries = [
  ...seatEntries,
  ...chatEntries,
  ...safetyEntries,
  ...discordEntries,
  ...castEntries,
  ...sceneEntries,
  ...rosterEntries,
  ...ledgerEntries,
  ...clockEntries,
  handoutEntry,
  withdrawnEntry,
  keptEntry,
  ...tic.entries,
  ...pips.entries,
];

/** Each body is complete enough to be drawn alone. Its kind is `<topic>.<what happened>`. */
export const entryBody = z.discriminatedUnion('kind', [
  undoEntry.schema,
  ...featureEntries.map(({ schema }) => schema),
]);
export type EntryBody = z.infer<typeof entryBody>;

const author = z.object({ seat: z.string(), name: z.string(), role: z.enum(ROLES) });

export const feedEntry = z.object({
  id,
  /** Milliseconds since 1970. */
  at: z.int(),
  session: z.int(),
  scene: z.nullable(id),
  /** Null when anonymous. */
  by: z.nullable(author),
  body: entryBody,
  /** When its author last changed what it says. */
  editedAt: z.optional(z.int()),
  mark: z.optional(z.enum(ENTRY_MARKS)),
  /** Who has starred it. It is left out when nobody has. */
  stars: z.optional(z.array(z.omit(author, { role: true }))),
  /** Present exactly when the body has dice. */
  receipt: z.optional(receipt),
});
export type FeedEntry = z.infer<typeof feedEntry>;

/** Dice, a turn or a change of scene, which take the stage from whatever is being shown. */
export function isPlay({ body, receipt }: FeedEntry): boolean {
  const { takesStage, turnsScene, tone } = traitsOf(body);
  return (receipt ?? takesStage ?? turnsScene ?? tone) !== undefined;
}

export interface AddressedEntry {
  audience: EntryAudience;
  entry: FeedEntry;
}

/** Sets or clears the mark of an earlier entry. Only the entry's own audience hears of it. */
export interface Marking {
  entry: string;
  mark: EntryMark | null;
  audience: EntryAudience;
}

const kinds = new Map<string, EntryKind>(
  [undoEntry, ...featureEntries].map((declared) => [declared.kind, declared]),
);

/** Stands for a kind that a newer server sends, so that an open tab carries on. */
const UNKNOWN_KIND: Omit<EntryKind, 'kind'> = {
  traits: { role: 'notice' },
  words: ({ kind }) => ({
    headline: `Something happened that takes a newer client to tell (${kind})`,
  }),
  pictures: () => [],
  prose: () => null,
  tale: () => null,
  highlight: () => null,
  undoneAs: () => null,
};

export function kindOf(body: EntryBody) {
  return kinds.get(body.kind) ?? UNKNOWN_KIND;
}

export function traitsOf(body: EntryBody): EntryTraits {
  return kindOf(body).traits;
}

/** The ids of the pictures that an entry shows. */
export function picturesOf(body: EntryBody): string[] {
  return kindOf(body).pictures(body);
}

export function tellingOf({ by }: FeedEntry, plain: Telling['plain'] = () => ''): Telling {
  const gm = creditGm(by);
  return {
    author: by?.name ?? 'Someone',
    gm,
    nameOf: (who) => nameOfPlayedBy(gm, who),
    textOf,
    tellMaking,
    plain,
  };
}

/** The long text that an entry shows, as its author wrote it. Its details are that text, plain. */
export function proseOf(body: EntryBody): string | null {
  return kindOf(body).prose(body);
}

/**
 * An entry in words. Without `plain`, what people wrote in Markdown is left out, for a page that
 * draws it beside them: a message is then only its lead, such as "Ana: ".
 */
export function tellEntry(entry: FeedEntry, plain?: Telling['plain']): Words {
  const { body } = entry;
  return tidyHeadline(body, kindOf(body).words(body, tellingOf(entry, plain)), withCapitalArticle);
}

/** Speech is left as it was typed, and a title over someone's prose is no sentence to be tidied. */
export function tidyHeadline(body: EntryBody, told: Words, tidy: (line: string) => string): Words {
  if (traitsOf(body).spoken) return told;
  const isTitle = proseOf(body) !== null;
  return { ...told, headline: isolateNames(isTitle ? told.headline : tidy(told.headline)) };
}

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

function erased({ id, at, session, scene, by }: FeedEntry): FeedEntry {
  return { id, at, session, scene, by, body: { kind: 'talk.removed' }, mark: 'removed' };
}

/** The entry as it reads once marked. The store and every client apply marks with this. */
export function withMark(entry: FeedEntry, mark: EntryMark | null): FeedEntry {
  if (mark === 'removed') return entry.mark === 'removed' ? entry : erased(entry);
  const standIn = mark === 'undone' && kindOf(entry.body).undoneAs(entry.body);
  if (standIn) return { ...entry, mark, body: entryBody.parse(standIn) };
  if (mark !== null) return { ...entry, mark };
  const unmarked = { ...entry };
  delete unmarked.mark;
  return unmarked;
}

function addsUp(body: EntryBody): boolean {
  if (body.kind === 'talk.roll') return body.total === totalOf(body);
  if (body.kind !== 'tic.roll') return true;
  return body.outcome === outcomeOf(body.dice[0], body.helpers.length, body.against.face);
}

/** True faces prove little beside a false total or outcome. */
export function arithmeticFault(body: EntryBody): DiceFault | null {
  return addsUp(body)
    ? null
    : { kind: 'face', message: 'The result does not follow from the faces.' };
}

import { isHidden, roughWordsIn } from '@open-stakes/rules';
import type {
  AddressedEntry,
  BoardEffect,
  BoardItem,
  DiceRecord,
  Effect,
  FeedEntry,
  Marking,
  Patch,
  RoomState,
  ScenePlan,
  UndoStep,
} from '@open-stakes/rules';
import * as z from 'zod/mini';
import { boardsIn, editsIn, type Commit } from '../rooms/room-store.ts';
import type { Flag, Tables } from './tables.ts';

/**
 * Reads JSON that this server wrote. It is not checked against today's schemas again, so that a
 * stricter rule can never make history unreadable.
 */
function written<Value>(schema: z.ZodMiniCustom<Value, Value>): (json: string) => Value {
  return (json) => schema.parse(JSON.parse(json));
}

export const readState = written(z.custom<RoomState>());
export const readChange = written(z.custom<Patch>());
export const readMarkings = written(z.custom<Marking[]>());
export const readEntry = written(z.custom<FeedEntry>());
export const readRecord = written(z.custom<DiceRecord>());
export const readUndoStep = written(z.custom<UndoStep>());
export const readItem = written(z.custom<object>());
export const readScenePlan = written(z.custom<ScenePlan>());
export const readBoardItem = written(z.custom<BoardItem>());
export const readLoggedBoards = written(z.custom<LoggedBoard[]>());
export const readIds = written(z.custom<string[]>());

export const NAMED_AUDIENCES = ['everyone', 'seated', 'gms'] as const;
/** Numbers, because the feed's key holds one for every entry. */
export const AUDIENCE_CODES = { everyone: 0, seated: 1, gms: 2, whisper: 3 };

/** Imported entries count up from here, so that they come before every step of the new room. */
export const FIRST_IMPORTED_SEQ = -(2 ** 30);
/** A span's end is rounded up to this, so that most steps leave its row as it is. */
const SPAN_STEPS = 64;
/** Starts the name of an entry among the holders of an image. No prepared item's id has a colon. */
export const FEED_HOLDER = 'feed:';

export function readAddressed(
  row: Pick<Tables['feed'], 'audience' | 'hearers' | 'entry'>,
): AddressedEntry {
  const named = NAMED_AUDIENCES.find((audience) => AUDIENCE_CODES[audience] === row.audience);
  return {
    audience: named ?? { seats: readIds(row.hearers ?? '[]') },
    entry: readEntry(row.entry),
  };
}

/** Where the first of some rows goes. */
export interface Position {
  room: string;
  seq: number;
  place: number;
}

/** The log names the item that a step put down, so that an erased card's words are left nowhere. */
type LoggedBoard = BoardEffect & { put?: string | undefined };

function loggedBoard({ change: { put, ...change }, ...effect }: BoardEffect): LoggedBoard {
  return { ...effect, change, put: put?.id };
}

export function boardRow(
  { room, seq }: Omit<Position, 'place'>,
  board: string,
  item: BoardItem,
): Tables['board_items'] {
  return {
    room,
    board,
    id: item.id,
    seq,
    kind: item.kind,
    hidden: isHidden(item) ? 1 : 0,
    picture: item.kind === 'token' ? item.picture : null,
    item: JSON.stringify(item),
  };
}

export function boardRows(commit: Commit): Tables['board_items'][] {
  return boardsIn(commit.transition.effects).flatMap(({ change: { board, put } }) =>
    put ? [boardRow(commit, board, put)] : [],
  );
}

export function logRow({ room, seq, transition, sender }: Commit): Tables['log'] {
  const { change, markings, created, anonymous } = transition;
  const edited = editsIn(transition.effects).map(({ entry }) => entry.id);
  const boards = boardsIn(transition.effects).map(loggedBoard);
  return {
    room,
    seq,
    command_id: sender?.commandId ?? null,
    seat: anonymous ? null : (sender?.seat ?? null),
    created,
    change: JSON.stringify(change),
    markings: markings.length > 0 ? JSON.stringify(markings) : null,
    edited: edited.length > 0 ? JSON.stringify(edited) : null,
    boards: boards.length > 0 ? JSON.stringify(boards) : null,
  };
}

export function undoRows({ room, transition }: Commit): Tables['undo_steps'][] {
  return transition.undoSteps.map((step) => ({
    room,
    slot: step.slot,
    step: JSON.stringify(step),
  }));
}

export type PlacedEntry = Position & AddressedEntry;

/** Words are escaped as in JSON, because PostgreSQL's text cannot hold every character. */
export function storedWords(words: string): string {
  return JSON.stringify(words).slice(1, -1);
}

/** The columns that change whenever an entry does. */
export function entryColumns(entry: FeedEntry) {
  const starred: Flag = entry.stars ? 1 : 0;
  const words = storedWords(roughWordsIn(entry).join(' '));
  return { kind: entry.body.kind, starred, words, entry: JSON.stringify(entry) };
}

export function feedRow({ room, seq, place, audience, entry }: PlacedEntry): Tables['feed'] {
  const isNamed = typeof audience === 'string';
  return {
    room,
    seq,
    place,
    id: entry.id,
    audience: AUDIENCE_CODES[isNamed ? audience : 'whisper'],
    hearers: isNamed ? null : JSON.stringify(audience.seats),
    ...entryColumns(entry),
  };
}

export function whisperRows(placed: PlacedEntry): Tables['whispers'][] {
  const { room, seq, place, audience, entry } = placed;
  if (typeof audience === 'string') return [];
  return [...new Set(audience.seats)].map((seat) => ({ room, seat, seq, place, id: entry.id }));
}

/** One row for each span that some entries, given oldest first, belong to. */
export function spanRows(entries: readonly PlacedEntry[]): Tables['feed_spans'][] {
  const spans = new Map<string, Tables['feed_spans']>();
  for (const { room, seq, entry } of entries) {
    const { session, scene } = entry;
    const key = `${room} ${session} ${scene}`;
    const first = spans.get(key)?.first ?? seq;
    const last = Math.ceil(seq / SPAN_STEPS) * SPAN_STEPS;
    spans.set(key, { room, session, scene: scene ?? '', first, last });
  }
  return [...spans.values()];
}

export function picturesInPlan(plan: object): string[] {
  const pictures = ['picture' in plan && plan.picture, 'portrait' in plan && plan.portrait];
  return pictures.filter((picture) => typeof picture === 'string');
}

export function receiptRows(first: Position, records: readonly DiceRecord[]): Tables['receipts'][] {
  return records.map((record, index) => ({
    room: first.room,
    seq: first.seq,
    place: first.place + index,
    seat: record.seat,
    n: record.n,
    record: JSON.stringify(record),
  }));
}

export function seedRows(room: string, effects: readonly Effect[]): Tables['seeds'][] {
  const seedEffects = effects.filter((effect) => effect.kind === 'seed');
  const latest = new Map(seedEffects.map(({ seat, seed }) => [seat, seed]));
  return [...latest].flatMap(([seat, seed]) => (seed === null ? [] : [{ room, seat, seed }]));
}

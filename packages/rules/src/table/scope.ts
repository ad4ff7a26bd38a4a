import { gameCommands, tableCommands, type Context } from '../core/command.ts';
import type { EntryAudience } from '../core/entry.ts';
import type { DiceRecord } from '../dice/receipts.ts';
import type { BoardEffect } from './board/changes.ts';
import type { BoardItem } from './board/items.ts';
import type { DiscordEffect } from './discord.ts';
import type { AddressedEntry, EntryBody, Marking } from './feed.ts';
import type { RoomState } from './state.ts';
import type { RoomView } from './view.ts';

/** Writes that go beside the state, in the command's transaction. */
export type Effect =
  /** A seat's pending seed, or null once the seat is gone. It is never part of the state. */
  | { kind: 'seed'; seat: string; seed: string | null }
  | { kind: 'receipt'; record: DiceRecord }
  /** Saves a private document of the GMs as JSON, or deletes it when `content` is null. */
  | { kind: 'prep'; id: string; content: object | null }
  /** Changes the given fields of a private document, and keeps its others. */
  | { kind: 'amend-prep'; id: string; changes: object }
  /** Puts a new version of an earlier entry in its place, keeping no other, and tells its readers. */
  | ({ kind: 'edit' } & AddressedEntry)
  /** Lets everyone in the room fetch an image from now on. */
  | { kind: 'reveal-image'; image: string }
  /** Does the same for the pictures of a board's tokens, except the hidden ones. */
  | { kind: 'reveal-tokens'; board: string }
  /** The items that a file brought for this board are no longer to be swept away. */
  | { kind: 'keep-board'; board: string }
  | BoardEffect
  | DiscordEffect;

export interface TableContext extends Context<EntryBody> {
  /** The stored entry whose id is the command's field `entry`, if the sender may read it. */
  namedEntry: AddressedEntry | null;
  /** The same for each id in its field `entries`. */
  namedEntries: AddressedEntry[];
  /** The stored items of the library that the command `reads`, by id. */
  items: ReadonlyMap<string, object>;
  /** The stored items of a board that the command names, by id. */
  boardItems: ReadonlyMap<string, BoardItem>;
  mark: (marking: Marking) => void;
  effect: (effect: Effect) => void;
  /** Starts the undo step here, so that undo leaves alone what the command has posted so far. */
  startStep: () => void;
  /** 128 random bits in hex, for a link. */
  newKey: () => string;
}

export interface TableScope {
  view: RoomView;
  state: RoomState;
  context: TableContext;
}

export const gameCommand = gameCommands<TableScope>();
export const tableCommand = tableCommands<TableScope>();

/** Posts unless the feed is full, which must never stop a pause, a removal or a change of key. */
export function postNotice(
  { table }: RoomState,
  context: TableContext,
  body: EntryBody,
  audience: EntryAudience = 'seated',
): void {
  if (table.feedEntries < context.limits.feedEntries) context.post(body, { audience });
}

import type { FeedPage, FeedQuery } from '@open-stakes/protocol';
import type {
  AddressedEntry,
  BoardEffect,
  BoardItem,
  DiceRecord,
  Effect,
  Marking,
  Patch,
  Reader,
  RoomState,
  Transition,
  UndoStep,
} from '@open-stakes/rules';

/** One step of a room's history, as far as it can be published. */
export interface Step {
  change: Patch;
  entries: AddressedEntry[];
  markings: Marking[];
  /** Earlier entries that the step changed. Read back later, they are as they stand by then. */
  edits: AddressedEntry[];
  receipts: DiceRecord[];
  /** Read back later, a change lacks an item that a later step has written again. */
  boards: BoardEffect[];
}

export interface CommandOrigin {
  commandId: string;
  /** Null for a step that came by a route. */
  seat: string | null;
}

export interface Commit {
  room: string;
  seq: number;
  transition: Transition;
  /** Null for a step that nobody asked for. */
  sender: CommandOrigin | null;
  /** Set when no later load may replay the steps before this one. */
  withSnapshot?: boolean;
}

/** `conflict`: the room already has this `seq` or this command id, and nothing was written. */
export type CommitResult = 'stored' | 'conflict';

export interface StoredAnswer {
  /** Null for an anonymous command. */
  seat: string | null;
  created: string | null;
}

/** Each seat's pending seed. */
export type Seeds = Map<string, string>;

export interface StoredRoom {
  seq: number;
  state: RoomState;
  seeds: Seeds;
}

export interface FeedRequest extends Omit<FeedQuery, 'as'> {
  reader: Reader;
  /** Leaves out later steps, which the reader is about to be sent as updates. */
  upToSeq: number;
  /** Set for paging through history, which can wait for play. */
  unhurried?: boolean;
  /** Keeps to one game session. */
  session?: number;
  /** Gives the first page instead of the latest. */
  fromStart?: boolean;
  /** The most entries to give, if not the usual page. */
  size?: number;
}

/** What rooms need of storage. A write that rejects may or may not have happened. */
export interface RoomStore {
  create(room: string, founding: Transition): Promise<void>;
  load(room: string): Promise<StoredRoom | null>;
  commit(commit: Commit): Promise<CommitResult>;
  /** Null when the room is gone. */
  stepsAfter(room: string, seq: number): Promise<Step[] | null>;
  seeds(room: string): Promise<Seeds>;
  undoStep(room: string, slot: number): Promise<UndoStep | null>;
  entry(room: string, id: string): Promise<AddressedEntry | null>;
  /** Those of some items of the library that exist, by id. */
  items(room: string, ids: readonly string[]): Promise<Map<string, object>>;
  /** Those of some items of a board that exist, by id. */
  boardItems(room: string, board: string, ids: readonly string[]): Promise<Map<string, BoardItem>>;
  answerTo(room: string, commandId: string): Promise<StoredAnswer | null>;
  /** Null when `before` or `after` is not an entry that the reader may read. */
  feedPage(room: string, request: FeedRequest): Promise<FeedPage | null>;
  /** One small write, after which the room is gone for everyone. */
  hide(room: string): Promise<void>;
  /** Erases a hidden room. It never rejects: what a failure leaves behind is swept later. */
  purge(room: string): Promise<void>;
}

export function receiptsIn(effects: readonly Effect[]): DiceRecord[] {
  return effects.filter((effect) => effect.kind === 'receipt').map(({ record }) => record);
}

export function editsIn(effects: readonly Effect[]): AddressedEntry[] {
  return effects.filter((effect) => effect.kind === 'edit');
}

export function boardsIn(effects: readonly Effect[]): BoardEffect[] {
  return effects.filter((effect) => effect.kind === 'board');
}

import type {
  AddressedEntry,
  BoardItem,
  DiceRecord,
  Effect,
  FeedEntry,
  Marking,
  Reader,
  RoomState,
} from '@open-stakes/rules';
import type { DiscordStore } from './discord-store.ts';
import type { RoomStore } from './room-store.ts';

export interface EntriesRequest {
  reader: Reader;
  upToSeq: number;
  /** Keeps to one game session. */
  session?: number | undefined;
}

export interface SiftRequest {
  reader: Reader;
  upToSeq: number;
  /** Keeps to what came before this entry. */
  before?: string | undefined;
  /** What an entry must hold, the rarest first. There is at least one unless `starred` is set. */
  words: readonly string[];
  starred: boolean;
}

export async function* entriesOf(slices: AsyncIterable<AddressedEntry[]>) {
  for await (const slice of slices) yield slice.map(({ entry }) => entry);
}

export interface ReceiptsRequest {
  upToSeq: number;
  /** Keeps to one seat's records, from `n = from`. */
  chain?: { seat: string; from: number } | undefined;
}

export interface Image {
  id: string;
  type: string;
  size: number;
  /** The seat of the player who sent it, or empty for a GM. */
  uploader: string;
  revealed: boolean;
  createdAt: number;
}

export interface StoredImage extends Image {
  /** Throws if the image is deleted before its end. */
  read: () => AsyncIterable<Buffer>;
}

export interface NewImage extends Image {
  /** Gives its bytes from the start, in pieces of at most `IMAGE_PART_BYTES`. */
  read: () => AsyncIterable<Buffer> | Iterable<Buffer>;
}

export const IMAGE_PART_BYTES = 64 * 1024;

export interface ImageAllowance {
  roomImageBytes: number;
  roomImages: number;
}

export interface ImageStore {
  /** Oldest first. `used` says whether the feed, the library or a token shows it. */
  list(room: string): Promise<(Image & { used: boolean })[]>;
  find(room: string, id: string): Promise<StoredImage | null>;
  /** Whether an entry that is not a whisper shows it. */
  isInFeed(room: string, image: string): Promise<boolean>;
  /** Whether an entry that went to this seat in private shows it. */
  isWhisperedTo(room: string, image: string, seat: string): Promise<boolean>;
  /** The ids of the images in some prepared items. */
  usedBy(room: string, items: readonly string[]): Promise<string[]>;
  /** False when the room has no space for it. */
  add(room: string, image: NewImage, allowance: ImageAllowance): Promise<boolean>;
  delete(room: string, ids: readonly string[]): Promise<void>;
}

export interface BoardRequest {
  board: string;
  withHidden: boolean;
  /** Leaves out the items that later steps wrote. */
  upToSeq?: number;
}

export interface BoardStore {
  /** What lies on a board, as JSON, in a steady order. */
  items(room: string, request: BoardRequest): AsyncIterable<string[]>;
  /** Whether a token on it that is not hidden has this picture. */
  showsPicture(room: string, board: string, image: string): Promise<boolean>;
  /** The pictures of all the tokens on some boards. */
  pictures(room: string, boards: readonly string[]): Promise<string[]>;
  /** Notes a board of a scenes file, so that its items are swept away unless a step keeps it. */
  begin(room: string, board: string): Promise<void>;
  /** Stores a slice of a file's items, on boards that the state does not name yet. */
  add(room: string, items: readonly { board: string; item: BoardItem }[]): Promise<void>;
  /** Erases those of some boards that were begun and not kept. */
  purge(room: string, boards: readonly string[]): Promise<void>;
}

/** A room that is stored a slice at a time, and that nobody can open until it is whole. */
export interface HiddenRoom {
  /** Oldest first. Each call is one transaction, after which other rooms get their turn. */
  addEntries(entries: readonly AddressedEntry[]): Promise<void>;
  addReceipts(records: readonly DiceRecord[]): Promise<void>;
  addPrep(id: string, content: object): Promise<void>;
  /** Stores the state, with the seeds among `effects`, and opens the room. */
  reveal(state: RoomState, effects: readonly Effect[]): Promise<void>;
}

/**
 * What files and routes need of storage, beyond play. Long reads come in small slices, and only
 * as fast as they are taken.
 */
export interface Archive extends Pick<RoomStore, 'entry' | 'feedPage'> {
  readonly images: ImageStore;
  readonly boards: BoardStore;
  readonly discord: DiscordStore;
  /** The folder that the store fills, when it is on this machine. */
  readonly folder: string | null;
  /** Every entry that a reader may read, oldest first. */
  entries(room: string, request: EntriesRequest): AsyncIterable<AddressedEntry[]>;
  /** The entries that hold some words in any case, and a few more. Newest first. */
  sift(room: string, request: SiftRequest): AsyncIterable<FeedEntry[]>;
  /** Dice records as JSON, in the order in which they were made. */
  receipts(room: string, request: ReceiptsRequest): AsyncIterable<string[]>;
  /** Those of the given prepared items that still exist, in the same order, as JSON. */
  prep(room: string, ids: readonly string[]): AsyncIterable<{ id: string; content: string }[]>;
  /** The marks made since a step, and the latest step. Null when the room is gone. */
  markingsAfter(room: string, seq: number): Promise<{ seq: number; markings: Marking[] } | null>;
  /** If the room cannot be finished, `purge` it. One that is left behind is swept. */
  beginHidden(room: string): Promise<HiddenRoom>;
  purge(room: string): Promise<void>;
  /** Rooms that are being imported or deleted do not count. */
  countRooms(): Promise<number>;
  sizeInBytes(): Promise<number>;
}

/** Finds out whether the store can be written. */
export interface StoreHealth {
  /** Makes the next check a thorough one. */
  suspect(): void;
  check(): Promise<boolean>;
}

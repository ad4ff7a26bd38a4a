import type { CompiledQuery, Kysely } from 'kysely';

/** SQLite has no booleans, and its driver aborts the process when given one. */
export type Flag = 0 | 1;

/** Times are milliseconds since 1970. JSON is kept as text, which takes any string once escaped. */
export interface Tables {
  /** One row. `probe` is rewritten to find out whether the store can be written. */
  store: { version: number; probe: string };
  /** A room is hidden while it is being imported or deleted. Its row takes all others with it. */
  rooms: { id: string; hidden: Flag; created_at: number; used_at: number };
  snapshots: { room: string; seq: number; state: string };
  log: {
    room: string;
    seq: number;
    command_id: string | null;
    /** Null when no seat sent the step, or when it is anonymous. */
    seat: string | null;
    created: string | null;
    change: string;
    markings: string | null;
    /** The ids of the entries that the step edited. Their text is only ever in the feed. */
    edited: string | null;
    /** What the step did to boards. Of an item that it put there, this has only the id. */
    boards: string | null;
  };
  /**
   * Ordered by `seq`, then `place`. Its key has `audience` before those, so that a reader walks
   * only what they may read. Entries that a room was imported with have a negative `seq`.
   */
  feed: {
    room: string;
    seq: number;
    place: number;
    id: string;
    /** One of `AUDIENCE_CODES`. */
    audience: number;
    /** For a whisper, the ids of its seats as JSON. */
    hearers: string | null;
    kind: string;
    starred: Flag;
    /** What a search sifts. It is made from the entry, and again after each migration. */
    words: string;
    entry: string;
  };
  /** A row for each seat that hears a whisper. */
  whispers: { room: string; seat: string; seq: number; place: number; id: string };
  /** Bounds on where the entries of a game session and scene lie. `scene` is empty in free play. */
  feed_spans: { room: string; session: number; scene: string; first: number; last: number };
  receipts: { room: string; seq: number; place: number; seat: string; n: number; record: string };
  seeds: { room: string; seat: string; seed: string };
  /** A room's last steps, which take turns in a fixed number of slots. */
  undo_steps: { room: string; slot: number; step: string };
  prep: { room: string; id: string; content: string };
  /** What lies on the boards. `seq` is the step that last wrote a row, or 0 for an import. */
  board_items: {
    room: string;
    board: string;
    id: string;
    seq: number;
    kind: string;
    hidden: Flag;
    picture: string | null;
    item: string;
  };
  images: {
    room: string;
    id: string;
    type: string;
    size: number;
    uploader: string;
    revealed: Flag;
    created_at: number;
    /** Names its bytes in `blob_parts`. */
    blob: string;
  };
  /** `holder` is the id of a prepared item, or `FEED_HOLDER` and then the id of an entry. */
  image_uses: { room: string; image: string; holder: string };
  /** Small parts, so that no picture is ever read, written or erased all at once. */
  blob_parts: { room: string; blob: string; part: number; bytes: Buffer };
  /** Blobs that no image names, because they are being written or erased. */
  loose_blobs: { room: string; blob: string; since: number };
  /** Boards of a scenes file that have items stored, and that the state does not name. */
  loose_boards: { room: string; board: string; since: number };
  /** See `DiscordChannel`. `settled` is the last step that is known to have nothing left to post. */
  discord_channels: {
    room: string;
    webhook: string;
    progress: string;
    settled: number;
    not_before: number;
    failures: number;
  };
  discord_ids: { room: string; seat: string; id: string };
}

export type Database = Kysely<Tables>;

/** A query of a batch. If it changes fewer rows than `leastChanges`, the batch writes nothing. */
export type Write = Pick<CompiledQuery, 'sql' | 'parameters'> & { leastChanges?: number };

/** What differs between SQLite and PostgreSQL. */
export interface Engine {
  db: Database;
  blobType: 'blob' | 'bytea';
  /** Where the data lies, when it is on this machine and no other node can use it. */
  folder?: string;
  /** Holds other nodes off until the transaction ends. */
  lockSchema(transaction: Database): Promise<void>;
  afterMigration?(): Promise<void>;
  /** Runs a whole transaction in one round trip, and says whether it changed anything. */
  batch?(writes: Write[]): Promise<boolean>;
  /** Clears away the copies of deleted text that the engine still holds, where it can. */
  erase(): Promise<void>;
  /** Gives the space of deleted rows back to the disk. */
  shrink?(): Promise<void>;
  sizeInBytes(): Promise<number>;
  close(): Promise<void>;
}

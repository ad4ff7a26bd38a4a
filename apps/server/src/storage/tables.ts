import type { Kysely } from 'kysely';

/** SQLite has no booleans, and its driver aborts the process when given one. */
export type Flag = 0 | 1;

/** Times are milliseconds since 1970. JSON is kept as text, which takes any string once escaped. */
export interface Tables {
  /** One row. `probe` is rewritten to find out whether the store can be written. */
  store: { version: number; probe: string };
  /** A room is hidden while it is being imported. Deleting its row deletes all its other rows. */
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
  };
  /** Ordered by `seq`, then `place`. All that a room was imported with has `seq` 0. */
  feed: {
    room: string;
    seq: number;
    place: number;
    id: string;
    /** An `EntryAudience`, as JSON. */
    audience: string;
    scene: string | null;
    kind: string;
    entry: string;
  };
  receipts: { room: string; seq: number; place: number; seat: string; n: number; record: string };
  seeds: { room: string; seat: string; seed: string };
  prep: { room: string; id: string; content: string };
  images: {
    room: string;
    id: string;
    type: string;
    size: number;
    uploader: string;
    revealed: Flag;
    created_at: number;
    bytes: Buffer;
  };
}

export type Database = Kysely<Tables>;

/** What differs between SQLite and PostgreSQL. */
export interface Engine {
  db: Database;
  blobType: 'blob' | 'bytea';
  /** Holds other nodes off until the transaction ends. */
  lockSchema(transaction: Database): Promise<void>;
  /** Told of each batch of steps, for an engine that has upkeep to do. */
  committed?(): void;
  /** Clears away the copies of deleted text that the engine still holds, where it can. */
  erase(): Promise<void>;
  sizeInBytes(): Promise<number>;
  close(): Promise<void>;
}

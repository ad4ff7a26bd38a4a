/** Data in the shape of whichever version wrote it. */
export type Stored = Record<string, unknown>;

export interface StoredRoom {
  state: Stored;
  undoSteps: Stored[];
}

/** Takes every format from one version to the next. It never changes what it is given. */
export interface Migration {
  from: number;
  room: (room: StoredRoom) => StoredRoom;
  /**
   * Takes the value of a section of a room export or a scenes file, or one item of a list such as
   * `scenes`. The value is unchecked. It throws a `RefusalError` if what it needs is wrong, and
   * leaves the rest for today's schema to check.
   */
  section: (name: string, value: unknown) => unknown;
}

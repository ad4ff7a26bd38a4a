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
   * `scenes`. The value is unchecked: what it does not recognise it leaves for today's schema to refuse.
   */
  section: (name: string, value: unknown) => unknown;
}

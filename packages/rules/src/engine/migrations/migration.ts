/** Data in the shape of whichever version wrote it. */
export type Stored = Record<string, unknown>;

export interface StoredRoom {
  state: Stored;
  undoSteps: Stored[];
}

/** The parts of a room export or a scenes file that are read one at a time. */
export type FilePart = 'room' | 'entry' | 'scene' | 'handout';

/** Takes every format from one version to the next. It never changes what it is given. */
export interface Migration {
  from: number;
  room: (room: StoredRoom) => StoredRoom;
  /** A part that is not named here is the same in both versions. */
  fileParts: Partial<Record<FilePart, (part: unknown) => unknown>>;
}

import { SHELF_RULES, SHELVES, STATE_VERSION } from '@open-stakes/rules';

export interface FileFormat {
  /** The file's `format`. */
  id: string;
  /** Files share the state's chain of migrations, and so its version. */
  version: number;
  /** Finishes "This file is not …". */
  description: string;
  /** What to tell someone who brought such a file to the wrong place. */
  belongs: string;
  values: readonly string[];
  lists: readonly string[];
}

const BOARD_SECTIONS = ['boards', 'boardItems'];

export const ROOM_FILE: FileFormat = {
  id: 'open-stakes-room',
  version: STATE_VERSION,
  description: 'an Open Stakes room export',
  belongs: 'This file is a whole room. Import it from the home page.',
  values: ['room'],
  lists: [...SHELVES, ...BOARD_SECTIONS, 'images', 'feed', 'receipts'],
};

export const SCENES_FILE: FileFormat = {
  id: 'open-stakes-scenes',
  version: STATE_VERSION,
  description: 'an Open Stakes scenes file',
  belongs: 'This file holds prepared scenes, not a room. Import it under Prep, inside a room.',
  values: [],
  lists: [...SHELVES, ...BOARD_SECTIONS, 'images'],
};

/** The sections that a file may leave out. */
export const OPTIONAL_SECTIONS: string[] = [
  ...SHELVES.filter((shelf) => SHELF_RULES[shelf].optional),
  ...BOARD_SECTIONS,
];

/** Older files have their NPCs only on the table and inside scenes. */
export const ROSTER_SINCE = 2;

export const FILE_FORMATS = [ROOM_FILE, SCENES_FILE];

export function headerOf({ id, version }: FileFormat) {
  return { format: id, version };
}

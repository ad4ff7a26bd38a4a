import type { DangerLevel } from '../games/pips/terms.ts';
import type { DangerPlan } from '../games/pips/setup.ts';
import type { StakesDice } from '../games/tic/stakes.ts';
import type { Passage } from './leftovers.ts';

export interface NotedNpc {
  name: string;
  /** Whether they wait off stage. */
  hidden: boolean;
  dice: StakesDice | null;
}

export interface Updating {
  /** The id of the library's item that this takes the place of. */
  updates?: string;
  /** It leaves that item as it is. */
  isUnchanged?: true;
  /** What the file calls it, if it keeps another title that it was given in the library. */
  titleInFile?: string;
  /** Fingerprints of its fields as the file gives them. */
  prints?: string;
  /** The passages of that item's notes which the file does not have. */
  onlyInLibrary?: (Passage & { key: string; isKept: boolean })[];
}

/** What stands under one heading. A scene uses all of it, and an NPC or a handout a part. */
export interface Card extends Updating {
  title: string;
  /** Read-aloud text, an NPC's public line or a handout's text. */
  shown: string;
  notes: string;
  /** The file name of its picture. */
  picture: string | null;
  /** Neither the file nor the item that it updates has that picture. */
  lacksPicture?: true;
  dice: StakesDice | null;
  game: 'tic' | 'pips';
  timeframe: string;
  dangerLevel: DangerLevel | null;
  dangers: DangerPlan[];
  npcs: NotedNpc[];
  chapter: string;
  /** The library has other text for players than the file, and no import brought it. */
  rewritten?: { key: string; isKept: boolean; here: string; inFile: string };
  /** What its author should know before it is added. */
  warnings: string[];
}

export interface NotedPage extends Updating {
  title: string;
  text: string;
}

/** A GM's prep as a Markdown file holds it: by name. */
export interface NotedPrep {
  scenes: Card[];
  npcs: Card[];
  handouts: Card[];
  pages: NotedPage[];
}

export function blankCard(title: string): Card {
  return {
    title,
    shown: '',
    notes: '',
    picture: null,
    dice: null,
    game: 'tic',
    timeframe: '',
    dangerLevel: null,
    dangers: [],
    npcs: [],
    chapter: '',
    warnings: [],
  };
}

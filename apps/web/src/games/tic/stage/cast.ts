import type { StageProps } from '../../game.ts';

/** How the stage draws the people in a confrontation. */
export interface Cast {
  portrait: StageProps['portrait'];
  /** What everyone may know of each NPC, by id. */
  lines: Record<string, string>;
}

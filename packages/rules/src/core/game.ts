import type * as z from 'zod/mini';
import { isClaimed, type CastMember, type SeatedView } from './cast.ts';
import type { Rule, Scope } from './command.ts';
import type { EntryKind } from './entry.ts';
import type { Wording } from './facts.ts';
import type { Fields } from './fields.ts';

/** Someone the game is waiting on: a character, or the GM when `character` is null. */
export interface Awaited {
  character: string | null;
  /** Finishes "Waiting on Bruno …", as in "to choose". */
  toDo: string;
}

/** A character keeps their dice when their player leaves, and their moves fall to the GM. */
export function playerTo(view: SeatedView, character: CastMember, toDo: string): Awaited {
  if (isClaimed(view, character)) return { character: character.id, toDo };
  return { character: null, toDo: `to play for ${character.name}` };
}

/** All that a game offers the table. `Setup` is the game's part of the plan of a scene. */
export interface GameRules<S extends Scope, Setup> {
  state: z.ZodMiniType;
  newState: () => object;
  setup: (fields: Fields) => z.core.$ZodLooseShape;
  commands: readonly Rule<S>[];
  entries: readonly EntryKind[];
  facts: Wording;
  /** Every game hears of every scene. `scene.game` says which of them it is played in. */
  open: (
    state: S['state'],
    scene: { id: string; game: string },
    setup: Setup,
    context: S['context'],
  ) => void;
  close: (state: S['state'], context: S['context']) => void;
  awaited: (view: S['view']) => Awaited[];
}

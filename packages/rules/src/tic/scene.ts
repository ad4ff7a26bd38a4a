import * as z from 'zod/mini';
import type { Fields } from '../core/fields.ts';
import { dieSize } from '../dice/sizes.ts';
import type { TicContext, TicGame } from './scope.ts';
import type { TicState } from './state.ts';

const DEFAULT_STAKES = 8;

export function newTicState(): TicState {
  return { stakes: DEFAULT_STAKES, npcs: [] };
}

/** What TIC brings to a scene of either game. */
export function ticSetup(fields: Fields) {
  return {
    stakes: z._default(dieSize, DEFAULT_STAKES),
    npcs: z._default(fields.list(z.strictObject({ name: fields.name })), []),
  };
}
export type TicSetup = z.output<z.ZodMiniObject<ReturnType<typeof ticSetup>>>;

export function openTicScene(game: TicGame, setup: TicSetup, context: TicContext): void {
  game.tic.stakes = setup.stakes;
  game.tic.npcs = setup.npcs.map((npc) => ({ id: context.newId('n'), ...npc }));
}

export function closeTicScene(game: TicGame): void {
  game.tic = newTicState();
}

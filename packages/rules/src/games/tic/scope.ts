import type { CastMember, SeatedView } from '../../core/cast.ts';
import { gameCommands, type Context } from '../../core/command.ts';
import type { LedgerGame } from '../../core/ledger.ts';
import type { RuleLimits } from '../../core/limits.ts';
import type { TicEntry } from './entries/index.ts';
import type { Sheet, TicState } from './state.ts';

export type TicCharacter = CastMember & { sheet: Sheet };

/** The part of a room's game that TIC reads and changes. */
export interface TicGame extends LedgerGame {
  characters: TicCharacter[];
  tic: TicState;
}

export interface TicView extends SeatedView {
  game: TicGame;
  limits: RuleLimits;
}

export type TicContext = Context<TicEntry>;

export interface TicScope {
  view: TicView;
  state: { game: TicGame; table: SeatedView };
  context: TicContext;
}

export const ticCommand = gameCommands<TicScope>();

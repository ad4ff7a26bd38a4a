import type { CastMember, SeatedView } from '../../core/cast.ts';
import { gameCommands, type Context } from '../../core/command.ts';
import type { LedgerGame } from '../../core/ledger.ts';
import type { RuleLimits } from '../../core/limits.ts';
import type { PipsEntry } from './entries/index.ts';
import type { PipsSecrets, PipsState } from './state.ts';

/** The part of a room's game that One Action per Pip reads and changes. */
export interface PipsGame extends LedgerGame {
  characters: CastMember[];
  pips: PipsState;
}

/** All that anyone at the table can see. */
export interface PipsTable extends SeatedView {
  game: PipsGame;
}

export interface PipsView extends PipsTable {
  limits: RuleLimits;
  gm: { secrets: { pips: PipsSecrets } } | null;
}

export interface PipsRoom {
  game: PipsGame & { secrets: { pips: PipsSecrets } };
  table: SeatedView;
}

/** Lets a command that is changing the room ask what its guard could ask of the view. */
export function tableOf({ game, table }: PipsRoom): PipsTable {
  return { game, seats: table.seats };
}

export type PipsContext = Context<PipsEntry>;

export interface PipsScope {
  view: PipsView;
  state: PipsRoom;
  context: PipsContext;
}

export const pipsCommand = gameCommands<PipsScope>();

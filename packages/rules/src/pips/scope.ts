import type { CastMember, SeatedView } from '../core/cast.ts';
import { gameCommands } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import type { LedgerItem } from '../core/ledger.ts';
import type { RuleLimits } from '../core/limits.ts';
import type { PipsEntry } from './entries.ts';
import type { PipsSecrets, PipsState } from './state.ts';

/** The part of a room's game that One Action per Pip reads and changes. */
export interface PipsGame {
  characters: CastMember[];
  ledger: LedgerItem[];
  pips: PipsState;
}

export interface PipsView extends SeatedView {
  game: PipsGame;
  limits: RuleLimits;
  gm: { secrets: { pips: PipsSecrets } } | null;
}

export interface PipsRoom extends SeatedRoom {
  game: PipsGame & { secrets: { pips: PipsSecrets } };
}

interface SeatedRoom {
  table: SeatedView;
}

export type PipsContext = Context<PipsEntry>;

export const pipsCommand = gameCommands<{
  view: PipsView;
  state: PipsRoom;
  context: PipsContext;
}>();

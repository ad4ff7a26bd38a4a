import type { CastMember } from '../../core/cast.ts';
import { actionsLeft, anyPipLeft, inTurnOrder, pipHandOf, takesPart } from './hands.ts';
import type { PipsGame, PipsTable } from './scope.ts';
import type { PipRound, PipThreat, PipTurn } from './state.ts';
import type { PipPhase } from './terms.ts';

export function pipRoundOf(game: PipsGame): PipRound | null {
  return game.pips.scene?.round ?? null;
}

export function pipTurnOf(game: PipsGame, character: string | null): PipTurn | undefined {
  return pipRoundOf(game)?.turns.find((turn) => turn.character === character);
}

/** A late joiner has pips before they have a place in the round. */
export function entersLater(game: PipsGame, character: string): boolean {
  const hand = pipHandOf(game, character);
  const round = pipRoundOf(game);
  return hand !== undefined && round !== null && hand.firstRound > round.number;
}

function hasTurnToCome(game: PipsGame, character: CastMember): boolean {
  const { id } = character;
  if (pipTurnOf(game, id) || !takesPart(game, character)) return false;
  return actionsLeft(game, id) > 0 && !entersLater(game, id);
}

export function anyYetToAct(game: PipsGame): boolean {
  return game.characters.some((character) => hasTurnToCome(game, character));
}

/**
 * The GM's commands set the phase until the players' turn. From then on it follows from who can
 * still act: Judgement opens when nobody can, and gives way again until the GM's first mark.
 */
export function pipPhaseOf({ game }: Pick<PipsTable, 'game'>): PipPhase | null {
  const { scene } = game.pips;
  if (!scene?.round || scene.phase === 'dangers') return scene?.phase ?? null;
  return !scene.round.marked && anyYetToAct(game) ? 'players' : 'judgement';
}

/** Those who may act at this moment: the next in order, or all when any order goes. */
export function upNow(table: PipsTable): CastMember[] {
  if (pipPhaseOf(table) !== 'players') return [];
  const waiting = inTurnOrder(table).filter((character) => hasTurnToCome(table.game, character));
  return table.game.pips.options.order === 'any' ? waiting : waiting.slice(0, 1);
}

/** Dangers never get the final move, unless everyone started at 0 and refused to bargain. */
export function dangersMayAct(game: PipsGame): boolean {
  const startedAtZero = pipRoundOf(game)?.number === 1 && game.pips.scene?.invitedAgain === true;
  return startedAtZero || anyPipLeft(game);
}

function countersTo(round: PipRound, threat: PipThreat): PipTurn[] {
  return round.turns.filter((turn) => turn.counters === threat.id);
}

/** The threats that are likely to land. */
export function unansweredThreats(round: PipRound): PipThreat[] {
  return round.threats.filter((threat) => countersTo(round, threat).length === 0);
}

/** Passing and being skipped use up a turn, but are not actions. */
export function isAction(turn: Pick<PipTurn, 'kind'>): boolean {
  return turn.kind === 'act' || turn.kind === 'assist';
}

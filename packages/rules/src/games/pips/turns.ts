import type { CastMember } from '../../core/cast.ts';
import { actionsLeft, inTurnOrder, pipHandOf, takesPart } from './hands.ts';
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

/** Those who may act at this moment: the next in order, or all when any order goes. */
export function upNow(table: PipsTable): CastMember[] {
  const { scene, options } = table.game.pips;
  if (scene?.phase !== 'players') return [];
  const waiting = inTurnOrder(table).filter((character) => hasTurnToCome(table.game, character));
  return options.order === 'any' ? waiting : waiting.slice(0, 1);
}

/**
 * The phase as it is played. The last character to act can leave the round by a command that knows
 * nothing of pips (a tag, say), and Judgement must open all the same.
 */
export function pipPhaseOf(table: PipsTable): PipPhase | null {
  const phase = table.game.pips.scene?.phase ?? null;
  return phase === 'players' && !anyYetToAct(table.game) ? 'judgement' : phase;
}

export function countersTo(round: PipRound, threat: PipThreat): PipTurn[] {
  return round.turns.filter((turn) => turn.counters === threat.id);
}

/** The threats that are likely to land. */
export function unansweredThreats(round: PipRound): PipThreat[] {
  return round.threats.filter((threat) => countersTo(round, threat).length === 0);
}

/** Passing and being skipped use up a turn, but are not actions. */
export function isAction(turn: PipTurn): boolean {
  return turn.kind === 'act' || turn.kind === 'assist';
}

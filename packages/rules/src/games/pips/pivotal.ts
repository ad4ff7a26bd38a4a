// What another game needs to know and do when its dice settle a pivotal action in a pip scene.
// Outside a round there are no pips at stake, so these refuse nothing and change nothing.
import { refuse, type Refusal } from '../../core/refusal.ts';
import { takeTurn } from './actions.ts';
import { characterName, whyNoPip } from './guards.ts';
import { mentionCharacter } from './mentions.ts';
import type { PipsContext, PipsGame, PipsRoom } from './scope.ts';
import { cancelTurn } from './take-back.ts';
import type { DangerLevel } from './terms.ts';
import { isAction, pipRoundOf, pipTurnOf } from './turns.ts';

/** The id of the round being played, or null. */
export function currentPipRound(game: PipsGame): string | null {
  return pipRoundOf(game)?.id ?? null;
}

/** The Danger Level in force, or null outside a pip scene. */
export function currentDangerLevel({ pips: { scene } }: PipsGame): DangerLevel | null {
  return scene?.round?.dangerLevel ?? scene?.dangerLevel ?? null;
}

/** Anyone with a pip who has not yet acted may assist, out of turn or after passing. */
export function whyNotSpendAssist(game: PipsGame, character: string): Refusal | null {
  if (!pipRoundOf(game)) return null;
  const turn = pipTurnOf(game, character);
  if (turn && isAction(turn)) {
    return refuse('not-now', `${characterName(game, character)} has acted in this round.`);
  }
  return whyNoPip(game, character);
}

/** Spends the helper's pip and action. It replaces a pass, so a round never costs two pips. */
export function spendAssist(room: PipsRoom, character: string, context: PipsContext): void {
  const { game } = room;
  const round = pipRoundOf(game);
  if (!round) return;
  // Earlier dice have no hold on the assist.
  round.rolled = round.rolled.filter((other) => other !== character);
  const passed = pipTurnOf(game, character);
  if (passed) cancelTurn(game, passed, context);

  const { id, pips } = takeTurn(game, { character, kind: 'assist' }, 1, context);
  const who = mentionCharacter(game, character, context.actor);
  context.post({ kind: 'pips.assisted', who, pips }, { id });
}

/** Returns the pip and the action of an assist that came to no roll. */
export function refundAssist({ game }: PipsRoom, character: string, context: PipsContext): void {
  const turn = pipTurnOf(game, character);
  if (turn?.kind !== 'assist' || pipRoundOf(game)?.rolled.includes(character)) return;
  cancelTurn(game, turn, context);
  const who = mentionCharacter(game, character);
  context.post({ kind: 'pips.taken-back', who, pips: turn.pipsBefore, refund: true });
}

/** Dice were rolled for these characters, so they can no longer get their pip back. */
export function markRolled(game: PipsGame, characters: readonly string[]): void {
  const round = pipRoundOf(game);
  if (round) round.rolled = [...new Set([...round.rolled, ...characters])];
}

/** After dice that bear on them, turns cannot be taken back. An assist waits for its own roll. */
export function makeTurnsFinal(game: PipsGame, characters: readonly string[]): void {
  const held = characters.filter((each) => pipTurnOf(game, each)?.kind !== 'assist');
  markRolled(game, held);
}

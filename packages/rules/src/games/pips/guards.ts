import { isInPlay } from '../../core/cast.ts';
import { byId } from '../../core/lists.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { actionsLeft, pipHandOf, sitsOut, whyNobodyCanAct } from './hands.ts';
import type { PipsGame, PipsTable } from './scope.ts';
import type { PipPhase } from './terms.ts';
import { entersLater, pipPhaseOf, pipRoundOf } from './turns.ts';

const WHAT_HAPPENS_NOW: Record<PipPhase, string> = {
  questions: 'The GM has not called the roll yet.',
  rolling: 'The first round has not begun.',
  dangers: 'The dangers are still acting.',
  players: 'The players are acting now.',
  judgement: 'This round has gone to Judgement.',
};

export function characterName(game: PipsGame, character: string): string {
  return byId(game.characters, character)?.name ?? 'That character';
}

export function whyNotScene(game: PipsGame, scene: string): Refusal | null {
  return game.pips.scene?.id === scene ? null : refuse('stale', 'That pip scene is over.');
}

/** Refuses a command meant for another round, or for another phase of this one. */
export function whyNotRound(table: PipsTable, round: string, phase: PipPhase): Refusal | null {
  const now = pipPhaseOf(table);
  if (now === null || pipRoundOf(table.game)?.id !== round) {
    return refuse('stale', 'That round is over.');
  }
  return now === phase ? null : refuse('not-now', WHAT_HAPPENS_NOW[now]);
}

export function whyNotAnotherMove(game: PipsGame): Refusal | null {
  const reason = whyNobodyCanAct(game);
  return reason ? refuse('not-now', `${reason}, and dangers never get the final move.`) : null;
}

export function whyNotInScene(game: PipsGame, characterId: string): Refusal | null {
  const character = byId(game.characters, characterId);
  if (!character) return refuse('stale', 'That character is no longer in the cast.');
  if (sitsOut(game, characterId)) return refuse('not-now', `${character.name} is sitting out.`);
  return isInPlay(character) ? null : refuse('not-now', `${character.name} is out of the scene.`);
}

/** Says why a character has no pip that they could spend in this round. */
export function whyNoPip(game: PipsGame, character: string): Refusal | null {
  const out = whyNotInScene(game, character);
  if (out) return out;
  const name = characterName(game, character);
  if (!pipHandOf(game, character)?.pips) return refuse('not-now', `${name} has no pips yet.`);
  if (entersLater(game, character)) return refuse('not-now', `${name} enters at the next round.`);
  return actionsLeft(game, character) > 0 ? null : refuse('not-now', `${name} has no pips left.`);
}

/** Says why a character is not choosing between deducting and a bargain. */
export function whyNotChoosing(game: PipsGame, character: string): Refusal | null {
  const hand = pipHandOf(game, character);
  const name = characterName(game, character);
  if (!hand) return refuse('not-now', `${name} has not rolled the pip dice yet.`);
  if (hand.pips) return refuse('not-now', `${name} already has their actions for this scene.`);
  return whyNotInScene(game, character);
}

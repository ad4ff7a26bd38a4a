import { countOf, listOf } from '../../core/phrases.ts';
import { actionsLeft, takesPart } from '../../games/pips/hands.ts';
import { characterIn } from '../../games/tic/calls/call.ts';
import { unrolledCommitments } from '../../games/tic/calls/closing.ts';
import type { Call } from '../../games/tic/calls/state.ts';
import type { PublicGame } from '../state.ts';

/** What is lost when these calls close before their rolls, a sentence for each thing. */
export function costsOfClosing(game: PublicGame, calls: readonly Call[]): string[] {
  if (calls.length === 0) return [];
  return [
    calls.length === 1
      ? 'The open call closes without a roll.'
      : `${calls.length} open calls close without a roll.`,
    ...unrolledCommitments(game, calls).map(
      ({ name }) => `${name}'s Total Commitment stays spent.`,
    ),
  ];
}

/** What is lost if the running scene ends now, a sentence for each thing. */
export function costsOfEndingScene(game: PublicGame): string[] {
  if (!game.scene) return [];
  // Healing rolls belong to no scene, and stay open.
  const calls = game.tic.calls.filter((call) => !call.healing);
  const pips = game.characters
    .filter((character) => takesPart(game, character) && actionsLeft(game, character.id) > 0)
    .map(({ id, name }) => `${name}'s ${countOf(actionsLeft(game, id), 'pip')}`);
  const lapsing = game.tic.proposals
    .filter(({ intent }) => intent !== '')
    .map(({ character }) => `${characterIn(game, character).name}'s declaration goes unanswered.`);
  return [
    ...costsOfClosing(game, calls),
    ...lapsing,
    ...(pips.length > 0 ? [`${listOf(pips)} will vanish.`] : []),
  ];
}

import { stepDie, type DieSize } from '../../dice/sizes.ts';
import { currentDangerLevel, currentPipRound } from '../pips/pivotal.ts';
import { recentRolls } from '../tic/rolls/recent.ts';
import type { RecentRoll } from '../tic/rolls/state.ts';
import type { JointGame } from './scope.ts';

/** In a pip scene: d6, d8, d10 and d12 for Danger Levels 1 to 4. */
export function suggestedStakes(game: JointGame): DieSize | null {
  const level = currentDangerLevel(game);
  return level === null ? null : stepDie(4, level);
}

/** The die of the next call. It follows the Danger Level until the GM picks or rolls a size. */
export function standingStakes(game: JointGame): DieSize {
  const { sized, opponent, stakes } = game.tic;
  return (sized || opponent ? null : suggestedStakes(game)) ?? stakes;
}

/** The latest roll, until new Stakes or a new pip round take its place. */
export function rollOnStage(game: JointGame): RecentRoll | null {
  const { rolls, spotlight } = game.tic;
  const roll = (spotlight === null ? null : rolls[spotlight]) ?? null;
  const round = currentPipRound(game);
  return round === null || roll?.escalationKey === round ? roll : null;
}

/** The rolls that came before the one on stage in the same call, or in the same pip round. */
export function rollsBeside(game: JointGame): RecentRoll[] {
  const shown = rollOnStage(game);
  if (!shown?.escalationKey) return [];
  return recentRolls(game.tic).filter(
    ({ id, escalationKey }) => id !== shown.id && escalationKey === shown.escalationKey,
  );
}

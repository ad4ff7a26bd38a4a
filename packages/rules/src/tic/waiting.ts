import type { Awaited } from '../core/waiting.ts';
import type { TicView } from './scope.ts';

export function ticAwaits(view: TicView): Awaited[] {
  return view.game.tic.npcs.flatMap(() => []);
}

import type { Awaited } from '../core/waiting.ts';
import type { PipsView } from './scope.ts';

export function pipsAwaits(view: PipsView): Awaited[] {
  return view.game.pips.scene ? [{ character: null, toDo: 'to call the roll' }] : [];
}

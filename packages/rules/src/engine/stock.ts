import { shelve, SHELVES, whenShelfFull, type Shelf } from '../table/prep/library.ts';
import type { TableContext } from '../table/scope.ts';
import type { RoomState } from '../table/state.ts';
import { takeId } from './recorder.ts';
import { transact } from './transact.ts';
import type { Decision, Environment } from './transition.ts';

/** Adds a file's checked plans to the library: all of them, or none. */
export function stockLibrary(
  state: RoomState,
  plans: Record<Shelf, readonly object[]>,
  { limits }: Pick<Environment, 'limits'>,
): Decision {
  for (const shelf of SHELVES.filter((name) => plans[name].length > 0)) {
    const beforeLast = state.table.prep[shelf].length + plans[shelf].length - 1;
    const refusal = whenShelfFull(shelf, beforeLast, limits);
    if (refusal) return { ok: false, refusal };
  }

  const transition = transact(state, (draft, recording) => {
    const context: Pick<TableContext, 'newId' | 'effect'> = {
      newId: (prefix) => takeId(draft, prefix),
      effect: (effect) => recording.effects.push(effect),
    };
    for (const shelf of SHELVES) {
      for (const plan of plans[shelf]) shelve(draft.table.prep, shelf, { plan }, context);
    }
    return null;
  });
  return { ok: true, transition };
}

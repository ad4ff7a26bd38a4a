import type { RoomState } from '../../table/state.ts';
import type { UndoLog, UndoStep } from '../../table/undo.ts';
import { diff } from '../diff.ts';
import type { Recording } from '../recorder.ts';

/** The steps are most of the memory that a room takes. */
export const UNDO_STEPS = 60;
const ID_DIGITS = 7;

export function newUndoLog(): UndoLog {
  return { made: 0, steps: Array.from({ length: UNDO_STEPS }, () => null), newest: 0 };
}

function withStep({ made, steps, newest }: UndoLog, step: UndoStep): UndoLog {
  const place = (newest + 1) % steps.length;
  const ring = steps.slice();
  ring[place] = step;
  return { made: made + 1, steps: ring, newest: place };
}

/** Adds to `after` what undo needs to get back to `before`. */
export function rememberStep(
  before: RoomState,
  after: RoomState,
  label: string,
  { entries, markings, dice }: Recording,
): RoomState {
  const inverse = diff(after.game, before.game);
  if (inverse.length === 0 && entries.length === 0) return after;

  const { table } = after;
  const undo = withStep(table.undo, {
    id: `u${String(table.undo.made).padStart(ID_DIGITS, '0')}`,
    label,
    inverse: JSON.stringify(inverse),
    posted: entries.map(({ entry, audience }) => ({ entry: entry.id, audience })),
    struck: markings.filter(({ mark }) => mark === 'struck').map(({ entry }) => entry),
    rolled: dice.length > 0,
    secret:
      inverse.every(({ path }) => path.startsWith('/secrets/')) &&
      entries.every(({ audience }) => audience === 'gms'),
  });
  return { ...after, table: { ...table, undo } };
}

import { produce } from 'immer';
import { diff } from '../diff.ts';
import { takeId, type Recording } from '../recorder.ts';
import type { RoomState } from '../state.ts';
import { stepKey } from './view.ts';

export const UNDO_STEPS = 100;

/** Adds to `after` what undo needs to get back to `before`. */
export function rememberStep(
  before: RoomState,
  after: RoomState,
  label: string,
  { entries, markings, dice }: Recording,
): RoomState {
  const inverse = diff(after.game, before.game);
  if (inverse.length === 0 && entries.length === 0) return after;

  const secret =
    inverse.every(({ path }) => path.startsWith('/secrets/')) &&
    entries.every(({ audience }) => audience === 'gms');

  return produce(after, (draft) => {
    const log = draft.table.undo;
    log.depth++;
    log.steps[stepKey(log.depth)] = {
      id: takeId(draft, 'u'),
      label,
      inverse,
      posted: entries.map(({ entry, audience }) => ({ entry: entry.id, audience })),
      struck: markings.filter(({ mark }) => mark === 'struck').map(({ entry }) => entry),
      rolled: dice.length > 0,
      secret,
    };
    Reflect.deleteProperty(log.steps, stepKey(log.depth - UNDO_STEPS));
  });
}

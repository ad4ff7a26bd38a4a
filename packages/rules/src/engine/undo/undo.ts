import { id } from '../../core/fields.ts';
import { must } from '../../core/lists.ts';
import { refuse } from '../../core/refusal.ts';
import { applyPatch, patch } from '../patch.ts';
import { gameCommand } from '../../table/scope.ts';

export const undo = gameCommand({
  type: 'undo',
  by: 'gm',
  input: () => ({ step: id }),
  guard({ gm }, { step }) {
    if (!gm?.undo) return refuse('not-now', 'There is nothing to undo.');
    if (gm.undo.step !== step) {
      return refuse('stale', `The game has moved on. Undo would now take back ${gm.undo.label}.`);
    }
    return null;
  },
  apply(room, _input, context) {
    const log = room.table.undo;
    const step = must(log.steps[log.newest]);
    room.game = applyPatch(room.game, patch.parse(JSON.parse(step.inverse)));

    for (const { entry, audience } of step.posted) {
      const readers = typeof audience === 'string' ? audience : { seats: [...audience.seats] };
      context.mark({ entry, mark: 'undone', audience: readers });
    }
    for (const entry of step.struck) context.mark({ entry, mark: null, audience: 'everyone' });
    context.post(
      { kind: 'undo.undone', label: step.label, voidedRoll: step.rolled },
      { audience: step.secret ? 'gms' : 'everyone' },
    );

    log.steps[log.newest] = null;
    log.newest = (log.newest || log.steps.length) - 1;
    return null;
  },
});

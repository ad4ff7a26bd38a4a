import { refuse } from '../../core/refusal.ts';
import { parseFormula, rollFormula } from '../../dice/notation/index.ts';
import { tableCommand } from '../scope.ts';

/** What `/r` sends. It changes nothing in the game, so Undo passes over it. */
export const roll = tableCommand({
  type: 'talk.roll',
  by: 'seat',
  input: (fields) => ({ formula: fields.text }),
  rolls: true,
  guard({ safety, limits }, { formula }) {
    if (safety.paused) return refuse('paused', 'The dice wait until the GM resumes the game.');
    const parsed = parseFormula(formula, limits);
    return parsed.ok ? null : parsed.refusal;
  },
  apply(_room, { formula }, context) {
    const parsed = parseFormula(formula, context.limits);
    if (!parsed.ok) throw new Error('A guard let a bad formula through');
    const result = rollFormula(parsed.value.terms, context.roll, context.limits.formulaDice);
    context.post({ kind: 'talk.roll', label: parsed.value.label, ...result });
  },
});

import type { RuleLimits } from '../../core/limits.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { diceIn, isPool, type Pool, type Term } from './formula.ts';

export type FormulaLimits = Pick<RuleLimits, 'formulaDice' | 'formulaSides'>;

const LARGEST_MODIFIER = 1_000_000;
const MOST_MODIFIERS = 20;

function invalid(message: string): Refusal {
  return refuse('invalid', message);
}

function pastLimit(subject: string, limit: number, things: string): Refusal {
  return refuse('limit', `${subject} can have at most ${limit.toLocaleString('en')} ${things}.`);
}

function whyNotSelection({ count, selection }: Pool): Refusal | null {
  if (!selection) return null;
  if (selection.action === 'keep' && selection.count > count) {
    return invalid('That keeps more dice than it rolls.');
  }
  const kept = selection.action === 'keep' ? selection.count : count - selection.count;
  return kept < 1 ? invalid('That leaves no dice to count.') : null;
}

function whyNotPool(pool: Pool, limits: FormulaLimits): Refusal | null {
  if (pool.count < 1) return invalid('Roll at least one die.');
  if (pool.sides < 1) return invalid('A die needs at least one side.');
  if (pool.sides > limits.formulaSides) return pastLimit('A die', limits.formulaSides, 'sides');
  if (pool.explodes && pool.fate) return invalid('Fate dice cannot explode.');
  if (pool.explodes && pool.sides === 1) return invalid('A d1 would explode for ever.');
  return whyNotSelection(pool);
}

/** Why terms that are well written still cannot be rolled. */
export function whyNotRoll(terms: readonly Term[], limits: FormulaLimits): Refusal | null {
  const pools = terms.filter(isPool);
  if (pools.length === 0) return invalid('That has no dice in it. Try 2d6 + 1.');
  if (diceIn(terms) > limits.formulaDice) return pastLimit('A roll', limits.formulaDice, 'dice');
  if (terms.length - pools.length > MOST_MODIFIERS) {
    return pastLimit('A roll', MOST_MODIFIERS, 'modifiers');
  }
  if (terms.some((term) => !isPool(term) && term.number > LARGEST_MODIFIER)) {
    return refuse('limit', `A modifier can be at most ${LARGEST_MODIFIER.toLocaleString('en')}.`);
  }
  return pools.map((pool) => whyNotPool(pool, limits)).find(Boolean) ?? null;
}

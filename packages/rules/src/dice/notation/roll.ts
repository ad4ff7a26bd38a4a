import type { RolledDie } from '../sizes.ts';
import { diceIn, formulaText, isPool, type Pool, type Selection, type Term } from './formula.ts';
import { totalOf } from './reading.ts';
import type { FormulaResult } from './result.ts';

function droppedPlaces(dice: readonly RolledDie[], selection: Selection | null): number[] {
  if (!selection) return [];
  const direction = selection.end === 'highest' ? -1 : 1;
  const fromNamedEnd = dice
    .map(({ face }, place) => ({ face, place }))
    .sort((left, right) => direction * (left.face - right.face))
    .map(({ place }) => place);
  return selection.action === 'keep'
    ? fromNamedEnd.slice(selection.count)
    : fromNamedEnd.slice(0, selection.count);
}

/** Rolls left to right. Dice stop exploding when the whole formula would pass `mostDice`. */
export function rollFormula(
  terms: readonly Term[],
  roll: (sides: number) => RolledDie,
  mostDice: number,
): FormulaResult {
  const dice: RolledDie[] = [];
  let spareDice = mostDice - diceIn(terms);
  let capped = false;

  function rollPool({ sign, count, sides, fate, explodes, selection }: Pool) {
    const own: RolledDie[] = [];
    for (let owed = count; owed > 0; owed--) {
      const die = roll(sides);
      own.push(die);
      if (!explodes || die.face < sides) continue;
      if (spareDice === 0) {
        capped = true;
      } else {
        spareDice--;
        owed++;
      }
    }
    dice.push(...own);
    return { sign, size: own.length, fate, explodes, dropped: droppedPlaces(own, selection) };
  }

  const parts = terms.map((term) => (isPool(term) ? rollPool(term) : term));
  return { formula: formulaText(terms), parts, dice, total: totalOf({ parts, dice }), capped };
}

// A roll as the chronicle tells it: one sentence, with no dice in it.
import { words, type Highlight, type Words } from '../../../core/entry.ts';
import { listOf } from '../../../core/phrases.ts';
import { CHOICE_NAMES, type Choice } from '../choices.ts';
import { oddsOf, successesIn } from '../odds.ts';
import type { Outcome } from '../outcome.ts';
import { tellHealing } from '../sheets/dice.ts';
import { helpIn, outcomeByDice } from './ruled.ts';
import type { RollReport, ToldRoll } from './state.ts';

/** A chance of success no better than this is long odds. */
const LONG_ODDS = 1 / 3;

export const OUTCOME_VERBS: Record<Outcome, string> = {
  extra: 'succeeds, with a little extra',
  clean: 'succeeds',
  cost: 'succeeds, at a cost',
  failure: 'fails',
  fumble: 'fumbles',
};

/** "chooses Words to turn the Cardinal". Any other intent is quoted, since it may be a sentence. */
export function tellChoosing(choice: Choice, intent = ''): string {
  const chooses = `chooses ${CHOICE_NAMES[choice]}`;
  if (intent === '') return chooses;
  if (intent.startsWith('(')) return `${chooses} ${intent}`;
  if (intent.startsWith('to ')) return `${chooses} ${intent.replace(/[.!]$/, '')}`;
  return `${chooses} (“${intent}”)`;
}

function wonLongOdds(roll: RollReport): boolean {
  // A success that only a ruling gave was no stroke of luck.
  const outcomes = [roll.outcome, outcomeByDice(roll)];
  if (outcomes.includes('failure') || outcomes.includes('fumble')) return false;
  const odds = oddsOf(roll.dice[0].sides, helpIn(roll), roll.against);
  return successesIn(odds) / odds.outOf <= LONG_ODDS;
}

export function rollTale(roll: ToldRoll): Words {
  const { who, helpers, opponent, heals, outcome } = roll;
  const asides = [
    opponent && `facing ${opponent.name}`,
    heals && `trying to heal their ${CHOICE_NAMES[heals]}`,
    helpIn(roll) > 0 && `helped by ${listOf(helpers.map(({ name }) => name))}`,
    roll.committed && 'with Total Commitment',
  ].filter((aside) => typeof aside === 'string');
  const subject = asides.length > 0 ? `${who.name}, ${asides.join(', ')},` : who.name;
  const despite = wonLongOdds(roll) ? 'against the odds ' : '';
  const byRuling = outcome === outcomeByDice(roll) ? '' : 'by a ruling ';
  const healed = roll.steps.find((step) => step.kind === 'healing');
  return words(
    `${subject} ${tellChoosing(roll.choice, roll.intent)}, and ${byRuling}${despite}${OUTCOME_VERBS[outcome]}.`,
    outcome === 'fumble' && roll.fumble,
    healed ? `${who.name}'s ${CHOICE_NAMES[healed.choice]} ${tellHealing(healed.to)}.` : '',
    roll.result ?? '',
  );
}

export function rollHighlight(roll: RollReport): Highlight | null {
  if (roll.committed) return 'commitment';
  if (wonLongOdds(roll)) return 'long-odds';
  return roll.outcome === 'fumble' ? 'fumble' : null;
}

import { nameOf } from '../../../core/cast.ts';
import type { Telling, Words } from '../../../core/entry.ts';
import { countOf, listOf } from '../../../core/phrases.ts';
import { CHOICE_NAMES, declarationLine, type Choice } from '../choices.ts';
import { tellDefeat } from '../defeats.ts';
import { highestFumble, OUTCOME_NAMES, type Outcome } from '../outcome.ts';
import { tellHealing, tellStory } from '../sheets/dice.ts';
import { helpIn, outcomeByDice } from './ruled.ts';
import type { AutomaticStep, RollReport, ToldRoll } from './state.ts';

const COMPARISONS: Record<Exclude<Outcome, 'fumble'>, string> = {
  extra: 'beats',
  clean: 'beats',
  cost: 'ties',
  failure: 'falls short of',
};

/** What the dice gave and why, for someone who has never read the rules. */
export function tellComparison(roll: RollReport): string {
  const [{ sides, face }] = roll.dice;
  const outcome = outcomeByDice(roll);
  if (outcome === 'fumble') {
    const range = highestFumble(sides) > 1 ? `1 to ${highestFumble(sides)} on the d20` : 'A 1';
    return `${range} is a fumble, whatever the Stakes show.`;
  }
  const help = helpIn(roll);
  const total = help > 0 ? `${face} + ${help} for help` : `${face}`;
  const top = outcome === 'extra' ? ", on the die's top face" : '';
  return `${total} ${COMPARISONS[outcome]} the Stakes' ${roll.against.face}${top}.`;
}

/** Where a roll stands otherwise than it fell. */
export function tellRulings(roll: RollReport): string[] {
  const byDice = outcomeByDice(roll);
  return [
    helpIn(roll) < roll.helpers.length && 'The help was ruled out.',
    byDice !== roll.outcome && `The dice alone gave: ${OUTCOME_NAMES[byDice]}.`,
  ].filter((line) => typeof line === 'string');
}

export function tellStep(
  step: AutomaticStep,
  roll: Pick<RollReport, 'choice'> &
    Partial<Pick<RollReport, 'heals' | 'who' | 'owner' | 'against'>>,
): string {
  const name = CHOICE_NAMES[roll.choice];
  // The die that was rolled may be a helper's.
  const lender = roll.owner?.id === roll.who?.id ? undefined : roll.owner?.name;
  switch (step.kind) {
    case 'assists':
      return 'Each helper adds 1.';
    case 'repetition': {
      if (roll.heals) return `For any more healing, ${name} is a d${step.next}.`;
      const again = `Choosing ${name} again`;
      return `${lender ? `${again}, ${lender}` : again} would roll a d${step.next}.`;
    }
    case 'growth':
      return `${lender ? `${lender}'s ` : ''}${name}, the lowest die, grows to d${step.to} for the session.`;
    case 'escalation': {
      if (step.from === step.to) return `The Stakes stay at d${step.to}: they can rise no further.`;
      const rise = `The Stakes escalate to d${step.to}`;
      if (step.raised.includes(roll.choice))
        return `${rise}, and those for ${name} rise a size too.`;
      // This roll faced a larger die, such as that of an opponent who has since gone down.
      const facedLarger = roll.against && roll.against.sides > step.from;
      return facedLarger
        ? `The next Stakes escalate from d${step.from} to d${step.to}.`
        : `${rise}.`;
    }
    case 'healing':
      return `${CHOICE_NAMES[step.choice]} ${tellHealing(step.to)}.`;
    case 'rest':
      return `The cost is ${countOf(step.days, 'day')} of rest.`;
    case 'setback': {
      const barred = step.barred ? ', and there are no more tries for a day' : '';
      return `The healing Stakes are now d${step.to}${barred}.`;
    }
  }
}

/** What no longer holds once a roll is overruled. The ruling itself says where the Stakes stand. */
export function tellTakenBack(step: AutomaticStep, choice: Choice): string {
  switch (step.kind) {
    case 'healing':
      return `${CHOICE_NAMES[step.choice]} does not heal after all, and goes back a step.`;
    case 'growth':
      return `${CHOICE_NAMES[choice]} does not grow after all.`;
    case 'rest':
      return 'No rest is needed after all.';
    case 'setback':
      return 'Healing gets no harder after all.';
    default:
      return '';
  }
}

/** Who helped, whose die it was and how it came to its size, and what the roll was for. */
export function tellSetting(roll: RollReport): string[] {
  const { who, owner, helpers, story, defeat, opponent, heals } = roll;
  const whose = owner.id === who.id ? CHOICE_NAMES[roll.choice] : `${owner.name}'s die`;
  return [
    helpIn(roll) > 0 && `Helped by ${listOf(helpers.map(nameOf))}.`,
    (story.length > 1 || owner.id !== who.id) && `${whose}: ${tellStory(story)}.`,
    defeat && `At stake for ${opponent?.name ?? 'the opponent'}: ${tellDefeat(defeat)}.`,
    heals && `A healing roll for the ${CHOICE_NAMES[heals]} die.`,
    roll.outcome === 'fumble' && roll.fumble !== '' && `As announced: ${roll.fumble}`,
  ].filter((line) => typeof line === 'string');
}

export function rollWords(roll: ToldRoll, telling: Telling): Words {
  const [{ sides, face }] = roll.dice;
  const line = declarationLine(roll.choice, roll.committed, roll.intent);
  const byRuling = roll.outcome === outcomeByDice(roll) ? '' : ' by ruling';
  return {
    headline: `${telling.nameOf(roll.who)}: “${line}” ${OUTCOME_NAMES[roll.outcome]}${byRuling}`,
    details: [
      ...(roll.result ? [roll.result] : []),
      `The d${sides} shows ${face}. ${tellComparison(roll)}`,
      ...tellRulings(roll),
      ...tellSetting(roll),
      ...roll.steps.map((step) => tellStep(step, roll)),
    ],
  };
}

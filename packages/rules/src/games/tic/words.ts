import { nameOf, type Mention } from '../../core/cast.ts';
import type { Words } from '../../core/entry.ts';
import { countOf, listOf } from '../../core/phrases.ts';
import { stakesWords, tellDice, tellTerms } from './calls/words.ts';
import { CHOICE_NAMES, CHOICES, lineFor, type Choice } from './choices.ts';
import { tellDefeat } from './defeats.ts';
import type { TicEntry, TicEntryOf } from './entries.ts';
import type { InjuryDuration } from './inputs.ts';
import { OUTCOME_NAMES } from './outcome.ts';
import type { AutomaticStep } from './rolls/state.ts';
import { rollWords, tellStep } from './rolls/words.ts';
import { tellStory } from './sheets/dice.ts';

export const DURATION_NAMES: Record<InjuryDuration, string> = {
  healed: 'until healed',
  scene: 'for the scene',
  session: 'for the session',
};

const REVERSALS: Record<AutomaticStep['kind'], string> = {
  assists: 'the help does not count',
  repetition: 'the roll does not count as a repeat',
  growth: 'the die does not grow',
  escalation: 'the Stakes do not escalate',
  healing: 'nothing heals',
  rest: 'no rest is needed',
  setback: 'healing gets no harder',
};

function dieName({ who, choice }: { who: Mention; choice: Choice }): string {
  return `${who.name}'s ${CHOICE_NAMES[choice]}`;
}

function ruling(what: string, details: string[] = []): Words {
  return { headline: `GM's ruling: ${what}`, details };
}

function injuryWords(entry: TicEntryOf<'tic.injured'>): Words {
  const harm = entry.broken ? 'is Broken' : `steps down to d${entry.to}`;
  const headline = `${dieName(entry)} ${harm} ${DURATION_NAMES[entry.lasts]}`;
  return { headline, details: entry.cause ? [entry.cause] : [] };
}

function optionsWords({ order, repetition }: TicEntryOf<'tic.options'>): Words {
  const details = [
    order === 'stakes-first' ? 'The Stakes are rolled first.' : 'Players choose first.',
    repetition === 'consecutive'
      ? 'A Choice steps down when made twice running.'
      : 'A Choice steps down on any reuse in the scene.',
  ];
  return { headline: 'The GM sets the table options', details };
}

export function ticWords(entry: TicEntry): Words {
  switch (entry.kind) {
    case 'tic.asked':
      return { headline: 'The GM calls for a Choice', details: tellTerms(entry) };
    case 'tic.stakes':
      return stakesWords(entry);
    case 'tic.amended':
      return { headline: 'The GM changes the call', details: tellTerms(entry) };
    case 'tic.resisted': {
      const resists = `${nameOf(entry.who)} resists with ${CHOICE_NAMES[entry.choice]}`;
      return { headline: `${resists}: the Stakes show ${tellDice(entry.dice)}` };
    }
    case 'tic.withdrawn':
      return { headline: 'The GM withdraws the call' };
    case 'tic.yes':
      return { headline: 'The GM says yes: no roll needed' };
    case 'tic.stood-down':
      return { headline: `${nameOf(entry.who)} stands down` };
    case 'tic.closed-early':
      return { headline: `The GM goes on without ${listOf(entry.without.map(nameOf))}` };
    case 'tic.chaos-kept':
      return { headline: `${entry.who.name}'s Chaos leaves the Stakes at ${entry.against.face}` };
    case 'tic.chaos-resized':
      return { headline: `${entry.who.name}'s Chaos changes the Stakes: ${tellDice(entry.dice)}` };
    case 'tic.roll-off': {
      const faces = entry.dice.map(
        ({ face }, index) => `${entry.rollers[index]?.name ?? ''} ${face}`,
      );
      const details = [`The lower face wins the roll-off: ${faces.join(', ')}.`];
      return { headline: `${dieName(entry)} goes first`, details };
    }
    case 'tic.put-first':
      return ruling(`${dieName(entry)} goes first`);
    case 'tic.committed':
      return { headline: `${nameOf(entry.who)}: “${lineFor(entry.choice, true)}.”` };
    case 'tic.roll':
      return rollWords(entry);
    case 'tic.overruled':
      return ruling(`${OUTCOME_NAMES[entry.outcome]} for ${dieName(entry)}`, [
        `The dice showed ${tellDice([entry.die])}, against ${tellDice([entry.against])}.`,
        ...entry.steps.map((step) => tellStep(step, entry.choice)),
      ]);
    case 'tic.reversed':
      return ruling(`for ${dieName(entry)}, ${REVERSALS[entry.step.kind]}`);
    case 'tic.consequence':
      return { headline: entry.text };
    case 'tic.defeat': {
      const verb = entry.pending ? 'is under threat of being' : 'is';
      return { headline: `${entry.who.name} ${verb} ${tellDefeat(entry.defeat)}` };
    }
    case 'tic.injured':
      return injuryWords(entry);
    case 'tic.healed':
      return { headline: `${dieName(entry)} heals a step, to d${entry.to}` };
    case 'tic.days':
      return {
        headline: countOf(entry.days, 'day passes', 'days pass'),
        details: entry.healed.map((healed) => `${dieName(healed)} heals to d${healed.to}.`),
      };
    case 'tic.healing-time':
      return ruling(`${dieName(entry)} heals its next step in ${countOf(entry.days, 'day')}`);
    case 'tic.rest-lifted':
      return ruling(`${entry.who.name} counts as rested`);
    case 'tic.die-set':
      return ruling(
        `${dieName(entry)} is ${tellStory(entry.story)}${entry.broken ? ', Broken' : ''}`,
      );
    case 'tic.rearranged': {
      const dice = CHOICES.map((choice) => `${CHOICE_NAMES[choice]} d${entry.spread[choice]}`);
      return ruling(`${entry.who.name} swaps two dice`, [`${listOf(dice)}.`]);
    }
    case 'tic.npc-entered':
      return { headline: `${entry.name} enters the scene` };
    case 'tic.options':
      return optionsWords(entry);
    case 'tic.session-ended':
      return {
        headline: `Session ${entry.session} ends`,
        details: ['Growth and session injuries are cleared, and Total Commitment is restored.'],
      };
  }
}

import * as z from 'zod/mini';
import { folded, mechanics, story, words } from '../../../core/entry.ts';
import { fact } from '../../../core/facts.ts';
import { id } from '../../../core/fields.ts';
import { LEDGER_KINDS, TIE_WORDS, tiedNpc } from '../../../core/ledger.ts';
import { dieSize, rolledDie } from '../../../dice/sizes.ts';
import { tellDice } from '../calls/words.ts';
import { lineFor } from '../choices.ts';
import { defeatTale, tellDefeat } from '../defeats.ts';
import { defeat } from '../inputs.ts';
import { OUTCOME_NAMES } from '../outcome.ts';
import { automaticStep, outcome, purpose, rollReport, type AutomaticStep } from '../rolls/state.ts';
import { OUTCOME_VERBS, rollHighlight, rollTale } from '../rolls/tales.ts';
import { rollWords, tellStep, tellTakenBack } from '../rolls/words.ts';
import { chooser, dieName, ruling, who } from './parts.ts';

const REVERSALS: Record<AutomaticStep['kind'], string> = {
  assists: 'the help does not count',
  repetition: 'the roll does not count as a repeat',
  growth: 'the die does not grow',
  escalation: 'the Stakes do not escalate',
  healing: 'nothing heals',
  rest: 'no rest is needed',
  setback: 'healing gets no harder',
};

const onRoll = {
  ...chooser,
  /** The entry of the roll. Rulings that release 1 stored do not name it. */
  roll: z.optional(id),
  /** The standing Stakes, where the ruling took a failure out of their count. */
  stakes: z.optional(dieSize),
};

function tellStakesLeft({ stakes }: { stakes?: number | undefined }): string {
  return stakes === undefined ? '' : `The Stakes stand at d${stakes}.`;
}

export const rollEntries = [
  story(
    'tic.committed',
    chooser,
    ({ who, choice }, { nameOf }) => `${nameOf(who)}: “${lineFor(choice, true)}.”`,
    { ...folded, call: 'answers' },
  ),
  story('tic.roll', { ...rollReport.shape, ...purpose.shape }, rollWords, {
    call: 'answers',
    takesStage: true,
    tale: rollTale,
    highlight: rollHighlight,
  }),
  story(
    'tic.overruled',
    {
      ...onRoll,
      die: rolledDie,
      against: rolledDie,
      outcome,
      steps: z.array(automaticStep),
      /** What the old outcome did and the new one does not. Release 1 did not store it. */
      takenBack: z.optional(z.array(automaticStep)),
    },
    (entry, { gm }) =>
      ruling(
        gm,
        `${OUTCOME_NAMES[entry.outcome]} for ${dieName(entry)}`,
        `The dice showed ${tellDice([entry.die])}, against ${tellDice([entry.against])}.`,
        ...(entry.takenBack ?? []).map((step) => tellTakenBack(step, entry.choice)),
        ...entry.steps.map((step) => tellStep(step, entry)),
        tellStakesLeft(entry),
      ),
    {
      call: 'answers',
      tale: ({ who, outcome }, { gm }) =>
        `${gm.subject} overrules the dice: ${who.name} ${OUTCOME_VERBS[outcome]}.`,
    },
  ),
  mechanics(
    'tic.reversed',
    { ...onRoll, step: automaticStep },
    (entry, { gm }) =>
      ruling(gm, `for ${dieName(entry)}, ${REVERSALS[entry.step.kind]}`, tellStakesLeft(entry)),
    { call: 'answers', corrects: true },
  ),
  story('ruling.defeat-lifted', { who, defeat }, ({ who, defeat }, { gm }) =>
    ruling(gm, `${who.name} is not ${tellDefeat(defeat)} after all`),
  ),
  mechanics('ruling.commitment-returned', { who }, ({ who }, { gm }) =>
    ruling(gm, `${who.name} has Total Commitment back`),
  ),
  story(
    'tic.consequence',
    {
      who,
      text: z.string(),
      fact: z.optional(fact),
      /** The ledger item that it made, if it made one. */
      item: z.optional(id),
      itemKind: z.optional(z.enum(LEDGER_KINDS)),
      npc: z.optional(tiedNpc),
    },
    ({ itemKind, npc, ...written }, { textOf }) =>
      itemKind && npc
        ? words(textOf(written), `In the ledger, ${TIE_WORDS[itemKind]} ${npc.name}.`)
        : textOf(written),
    {
      tale({ who: { name }, itemKind, ...written }, { tellMaking, textOf }) {
        if (itemKind) return tellMaking({ ...written, itemKind, name });
        // The GM's own words may not say whom they befall.
        return written.fact || written.text.includes(name)
          ? textOf(written)
          : `${name}: ${written.text}`;
      },
      highlight: ({ item }) => (item ? 'debt' : null),
      removable: true,
    },
  ),
  story(
    'tic.defeat',
    { who, defeat, pending: z.boolean() },
    ({ who, defeat, pending }) => {
      const verb = pending ? 'is under threat of being' : 'is';
      return `${who.name} ${verb} ${tellDefeat(defeat)}`;
    },
    {
      tale: ({ who, defeat, pending }) =>
        `${who.name} is ${pending ? 'in danger of being ' : ''}${defeatTale(defeat)}`,
      highlight({ defeat, pending }) {
        if (pending) return null;
        return defeat.kind === 'dead' ? 'death' : 'defeat';
      },
    },
  ),
];

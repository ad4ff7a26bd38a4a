import * as z from 'zod/mini';
import { GM_NAME, type GmCredit } from '../../core/actor.ts';
import { mention, type Mention } from '../../core/cast.ts';
import { folded, mechanics, story, words, type BodyOf, type Words } from '../../core/entry.ts';
import { fact } from '../../core/facts.ts';
import { id } from '../../core/fields.ts';
import { LEDGER_KINDS, TIE_WORDS, tiedNpc } from '../../core/ledger.ts';
import { countOf, listOf } from '../../core/phrases.ts';
import { dieSize, rolledDie } from '../../dice/sizes.ts';
import { announcement } from './calls/state.ts';
import { stakesWords, tellDice, tellTerms } from './calls/words.ts';
import { CHOICE_NAMES, CHOICES, declarationLine, lineFor, type Choice } from './choices.ts';
import { defeatTale, tellDefeat } from './defeats.ts';
import { choice, defeat, DURATION_NAMES } from './inputs.ts';
import { OUTCOME_NAMES } from './outcome.ts';
import { automaticStep, outcome, purpose, rollReport, type AutomaticStep } from './rolls/state.ts';
import { OUTCOME_VERBS, rollHighlight, rollTale, tellChoosing } from './rolls/tales.ts';
import { rollWords, tellStep } from './rolls/words.ts';
import { tellStory } from './sheets/dice.ts';
import { dieStory, injury } from './sheets/state.ts';
import { ticOptions } from './state.ts';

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

function tellDeclared(declared: { who: Mention; choice: Choice; intent?: string | undefined }) {
  return `${declared.who.name}: “${declarationLine(declared.choice, false, declared.intent)}”`;
}

function ruling(gm: GmCredit, what: string, ...details: string[]): Words {
  return words(`${gm.name ?? GM_NAME}'s ruling: ${what}`, ...details);
}

const who = mention;
const dice = z.array(rolledDie);
const chooser = { who, choice };

const callEntries = [
  mechanics(
    'tic.asked',
    announcement.shape,
    (call, { gm }) => words(`${gm.subject} calls for a Choice`, ...tellTerms(call)),
    { takesStage: true },
  ),
  mechanics('tic.stakes', { ...announcement.shape, dice, resized: z.boolean() }, stakesWords, {
    takesStage: true,
  }),
  mechanics(
    'tic.amended',
    announcement.shape,
    (call, { gm }) => words(`${gm.subject} changes the call`, ...tellTerms(call)),
    { corrects: true },
  ),
  mechanics('tic.resisted', { ...chooser, dice }, ({ who, choice, dice }, { nameOf }) => {
    const resists = `${nameOf(who)} resists with ${CHOICE_NAMES[choice]}`;
    return `${resists}: the Stakes show ${tellDice(dice)}`;
  }),
  mechanics('tic.withdrawn', {}, (_body, { gm }) => `${gm.subject} withdraws the call`, {
    corrects: true,
  }),
  story(
    'tic.yes',
    { who: z.optional(who), choice: z.optional(choice), ...purpose.shape },
    ({ who, choice, intent = '', result = '' }, { gm }) => {
      const yes = `${gm.subject} says yes: no roll needed`;
      if (who && choice) return words(`${tellDeclared({ who, choice, intent })} ${yes}`, result);
      return words(yes, intent, result);
    },
    {
      tale({ who, choice, intent = '', result = '' }) {
        if (!who || !choice) return intent || result ? words(intent, result) : null;
        return words(`${who.name} ${tellChoosing(choice, intent)}, and it simply works.`, result);
      },
    },
  ),
  mechanics(
    'proposal.not-now',
    { ...chooser, intent: purpose.shape.intent },
    (declared, { gm }) => `${tellDeclared(declared)} ${gm.subject} says: not now`,
  ),
  mechanics('tic.stood-down', { who }, ({ who }, { nameOf }) => `${nameOf(who)} stands down`),
  mechanics(
    'tic.closed-early',
    { without: z.array(mention) },
    ({ without }, { gm, nameOf }) => `${gm.subject} goes on without ${listOf(without.map(nameOf))}`,
  ),
  mechanics(
    'tic.chaos-kept',
    { who, against: rolledDie },
    ({ who, against }) => `${who.name}'s Chaos leaves the Stakes at ${against.face}`,
  ),
  mechanics(
    'tic.chaos-resized',
    { who, dice },
    ({ who, dice }) => `${who.name}'s Chaos changes the Stakes: ${tellDice(dice)}`,
  ),
  mechanics('tic.roll-off', { ...chooser, dice, rollers: z.array(mention) }, (entry) => {
    const faces = entry.dice.map(
      ({ face }, index) => `${entry.rollers[index]?.name ?? ''} ${face}`,
    );
    return words(
      `${dieName(entry)} goes first`,
      `The lower face wins the roll-off: ${faces.join(', ')}.`,
    );
  }),
  mechanics('tic.put-first', chooser, (entry, { gm }) =>
    ruling(gm, `${dieName(entry)} goes first`),
  ),
];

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

const rollEntries = [
  story(
    'tic.committed',
    chooser,
    ({ who, choice }, { nameOf }) => `${nameOf(who)}: “${lineFor(choice, true)}.”`,
    folded,
  ),
  story('tic.roll', { ...rollReport.shape, ...purpose.shape }, rollWords, {
    takesStage: true,
    tale: rollTale,
    highlight: rollHighlight,
  }),
  story(
    'tic.overruled',
    { ...onRoll, die: rolledDie, against: rolledDie, outcome, steps: z.array(automaticStep) },
    (entry, { gm }) =>
      ruling(
        gm,
        `${OUTCOME_NAMES[entry.outcome]} for ${dieName(entry)}`,
        `The dice showed ${tellDice([entry.die])}, against ${tellDice([entry.against])}.`,
        ...entry.steps.map((step) => tellStep(step, entry.choice)),
        tellStakesLeft(entry),
      ),
    {
      tale: ({ who, outcome }, { gm }) =>
        `${gm.subject} overrules the dice: ${who.name} ${OUTCOME_VERBS[outcome]}.`,
    },
  ),
  mechanics(
    'tic.reversed',
    { ...onRoll, step: automaticStep },
    (entry, { gm }) =>
      ruling(gm, `for ${dieName(entry)}, ${REVERSALS[entry.step.kind]}`, tellStakesLeft(entry)),
    { corrects: true },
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
      highlight: ({ pending }) => (pending ? null : 'defeat'),
    },
  ),
];

const healed = z.object({ ...chooser, to: dieSize });

const sheetEntries = [
  story(
    'tic.injured',
    { ...chooser, to: dieSize, broken: z.boolean(), ...injury.shape },
    (entry, { textOf }) => {
      const harm = entry.broken ? 'is Broken' : `steps down to d${entry.to}`;
      const cause = textOf({ text: entry.cause, fact: entry.fact });
      return words(`${dieName(entry)} ${harm} ${DURATION_NAMES[entry.lasts]}`, cause);
    },
    {
      tale: (entry, { textOf }) =>
        words(
          `${dieName(entry)} is ${entry.broken ? 'Broken' : 'wounded'}`,
          textOf({ text: entry.cause, fact: entry.fact }),
        ),
    },
  ),
  story('tic.healed', healed.shape, (entry) => `${dieName(entry)} heals a step, to d${entry.to}`),
  story('tic.days', { days: z.int(), healed: z.array(healed) }, (entry) =>
    words(
      countOf(entry.days, 'day passes', 'days pass'),
      ...entry.healed.map((die) => `${dieName(die)} heals to d${die.to}.`),
    ),
  ),
  mechanics('tic.healing-time', { ...chooser, days: z.int() }, (entry, { gm }) =>
    ruling(gm, `${dieName(entry)} heals its next step in ${countOf(entry.days, 'day')}`),
  ),
  mechanics('tic.rest-lifted', { who }, ({ who }, { gm }) =>
    ruling(gm, `${who.name} counts as rested`),
  ),
  mechanics('tic.die-set', { ...chooser, story: dieStory, broken: z.boolean() }, (entry, { gm }) =>
    ruling(gm, `${dieName(entry)} is ${tellStory(entry.story)}${entry.broken ? ', Broken' : ''}`),
  ),
  mechanics(
    'tic.rearranged',
    { who, spread: z.record(choice, dieSize) },
    ({ who, spread }, { gm }) => {
      const sizes = CHOICES.map((choice) => `${CHOICE_NAMES[choice]} d${spread[choice]}`);
      return ruling(gm, `${who.name} swaps two dice`, `${listOf(sizes)}.`);
    },
  ),
];

export const ticEntries = [
  ...callEntries,
  ...rollEntries,
  ...sheetEntries,
  story('tags.lifted', { back: z.array(mention) }, ({ back }) => {
    const names = listOf(back.map(({ name }) => name));
    return `${names} ${back.length === 1 ? 'is' : 'are'} back in play`;
  }),
  story(
    'tic.npc-entered',
    {
      name: z.string(),
      npc: z.optional(z.string()),
      portrait: z.optional(z.nullable(id)),
      line: z.optional(z.string()),
    },
    ({ name, line = '' }) => words(`${name} enters the scene`, line),
    {
      takesStage: true,
      removable: true,
      pictures: ({ portrait = null }) => [portrait],
      undoneAs: () => ({ kind: 'undo.withdrawn', what: 'entrance' }),
    },
  ),
  story(
    'npc.left',
    { npc: z.string(), name: z.string() },
    ({ name }) => `${name} leaves the scene`,
  ),
  mechanics('tic.options', ticOptions.shape, ({ order, repetition }, { gm }) =>
    words(
      `${gm.subject} sets the table options`,
      order === 'stakes-first' ? 'The Stakes are rolled first.' : 'Players choose first.',
      repetition === 'consecutive'
        ? 'A Choice steps down when made twice running.'
        : 'A Choice steps down on any reuse in the scene.',
    ),
  ),
  mechanics('tic.session-ended', { session: z.int() }, ({ session }) =>
    words(
      `Session ${session} ends`,
      'Growth and session injuries are cleared, and Total Commitment is restored.',
    ),
  ),
];
export type TicEntry = BodyOf<typeof ticEntries>;
export type TicEntryOf<Kind extends TicEntry['kind']> = Extract<TicEntry, { kind: Kind }>;

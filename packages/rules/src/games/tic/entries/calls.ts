import * as z from 'zod/mini';
import { mention, type Mention } from '../../../core/cast.ts';
import { mechanics, story, words } from '../../../core/entry.ts';
import { listOf } from '../../../core/phrases.ts';
import { rolledDie } from '../../../dice/sizes.ts';
import { announcement } from '../calls/state.ts';
import { stakesWords, tellDice, tellTerms } from '../calls/words.ts';
import { CHOICE_NAMES, declarationLine, type Choice } from '../choices.ts';
import { choice } from '../inputs.ts';
import { purpose } from '../rolls/state.ts';
import { tellChoosing } from '../rolls/tales.ts';
import { chooser, dieName, ruling, who } from './parts.ts';

const dice = z.array(rolledDie);

interface Declared {
  who: Mention;
  choice: Choice;
  committed?: boolean | undefined;
  intent?: string | undefined;
}

function tellDeclared({ who, choice, committed = false, intent }: Declared) {
  return `${who.name}: “${declarationLine(choice, committed, intent)}”`;
}

export const callEntries = [
  mechanics(
    'tic.asked',
    announcement.shape,
    (call, { gm }) => words(`${gm.subject} calls for a Choice`, ...tellTerms(call)),
    { call: 'opens', takesStage: true },
  ),
  mechanics('tic.stakes', { ...announcement.shape, dice, resized: z.boolean() }, stakesWords, {
    call: 'opens',
    takesStage: true,
  }),
  mechanics(
    'tic.amended',
    announcement.shape,
    (call, { gm }) => words(`${gm.subject} changes the call`, ...tellTerms(call)),
    { call: 'answers', corrects: true },
  ),
  mechanics(
    'tic.resisted',
    { ...chooser, dice },
    ({ who, choice, dice }, { nameOf }) => {
      const resists = `${nameOf(who)} resists with ${CHOICE_NAMES[choice]}`;
      return `${resists}: the Stakes show ${tellDice(dice)}`;
    },
    { call: 'answers' },
  ),
  mechanics('tic.withdrawn', {}, (_body, { gm }) => `${gm.subject} withdraws the call`, {
    call: 'answers',
    corrects: true,
  }),
  mechanics(
    'proposal.unrolled',
    { ...chooser, committed: z.optional(z.boolean()), intent: purpose.shape.intent },
    (declared) => `${tellDeclared(declared)} It was not rolled`,
    { call: 'answers' },
  ),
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
  mechanics(
    'tic.stood-down',
    { who, helped: z.optional(mention) },
    ({ who, helped }, { nameOf }) =>
      helped ? `${nameOf(who)} stops helping ${helped.name}` : `${nameOf(who)} stands down`,
    { call: 'answers' },
  ),
  mechanics(
    'tic.closed-early',
    { without: z.array(mention) },
    ({ without }, { gm, nameOf }) => `${gm.subject} goes on without ${listOf(without.map(nameOf))}`,
    { call: 'answers' },
  ),
  mechanics(
    'tic.chaos-kept',
    { who, against: rolledDie },
    ({ who, against }) => `${who.name}'s Chaos leaves the Stakes at ${against.face}`,
    { call: 'answers' },
  ),
  mechanics(
    'tic.chaos-resized',
    { who, dice },
    ({ who, dice }) => `${who.name}'s Chaos changes the Stakes: ${tellDice(dice)}`,
    { call: 'answers' },
  ),
  mechanics(
    'tic.roll-off',
    // `rollers` and `choices` have one for each die. Release 1 wrote no `choices`.
    { ...chooser, dice, rollers: z.array(mention), choices: z.optional(z.array(chooser.choice)) },
    (entry) => {
      const faces = entry.dice.map(
        ({ face }, index) => `${entry.rollers[index]?.name ?? ''} ${face}`,
      );
      return words(
        `${dieName(entry)} goes first`,
        `The lower face wins the roll-off: ${faces.join(', ')}.`,
      );
    },
    { call: 'answers' },
  ),
  mechanics(
    'tic.put-first',
    chooser,
    (entry, { gm }) => ruling(gm, `${dieName(entry)} goes first`),
    { call: 'answers' },
  ),
];

import * as z from 'zod/mini';
import { mechanics, story, words } from '../../../core/entry.ts';
import { countOf, listOf } from '../../../core/phrases.ts';
import { dieSize } from '../../../dice/sizes.ts';
import { CHOICE_NAMES, CHOICES } from '../choices.ts';
import { choice, DURATION_NAMES } from '../inputs.ts';
import { tellHealing, tellStory } from '../sheets/dice.ts';
import { dieStory, injury } from '../sheets/state.ts';
import { chooser, dieName, ruling, who } from './parts.ts';

const healed = z.object({ ...chooser, to: dieSize });

export const sheetEntries = [
  story(
    'tic.injured',
    { ...chooser, to: dieSize, broken: z.boolean(), ...injury.shape },
    (entry, { textOf }) => {
      const harm = entry.broken ? 'is Broken' : `steps down to d${entry.to}`;
      const cause = textOf({ text: entry.cause, fact: entry.fact });
      return words(`${dieName(entry)} ${harm} ${DURATION_NAMES[entry.lasts]}`, cause);
    },
    {
      tale: (entry, { textOf }) => {
        const cause = textOf({ text: entry.cause, fact: entry.fact });
        // A cause is no sentence, and would otherwise stand alone in the story.
        const told = cause && `The cause: ${cause}`;
        const wound = `${entry.who.name} takes a wound to ${CHOICE_NAMES[entry.choice]}`;
        return words(entry.broken ? `${wound}, which leaves it Broken` : wound, told);
      },
    },
  ),
  story('tic.healed', healed.shape, (entry) => `${dieName(entry)} ${tellHealing(entry.to)}`),
  story('tic.days', { days: z.int(), healed: z.array(healed) }, (entry) =>
    words(
      countOf(entry.days, 'day passes', 'days pass'),
      ...entry.healed.map((die) => `${dieName(die)} ${tellHealing(die.to)}.`),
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

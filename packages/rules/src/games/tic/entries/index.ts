import * as z from 'zod/mini';
import { mention } from '../../../core/cast.ts';
import { mechanics, story, words, type BodyOf } from '../../../core/entry.ts';
import { id } from '../../../core/fields.ts';
import { listOf } from '../../../core/phrases.ts';
import { ticOptions } from '../state.ts';
import { callEntries } from './calls.ts';
import { rollEntries } from './rolls.ts';
import { sheetEntries } from './sheets.ts';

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

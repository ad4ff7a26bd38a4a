import * as z from 'zod/mini';
import { folded, notice, story, words } from '../../core/entry.ts';
import { id, type Fields } from '../../core/fields.ts';
import { pips } from '../../games/pips/game.ts';
import { tic } from '../../games/tic/game.ts';

const SCENE_GAMES = ['tic', 'pips'] as const;

export const scene = z.object({
  id,
  game: z.enum(SCENE_GAMES),
  title: z.string(),
  readAloud: z.string(),
  picture: z.nullable(id),
});
export type Scene = z.infer<typeof scene>;

export const sceneSecrets = z.object({
  notes: z.string(),
  /** The prepared scene that it was started from. */
  item: z.optional(id),
  /** That scene already had its Played mark, which no undo of this one takes away. */
  again: z.optional(z.literal(true)),
});
export type SceneSecrets = z.infer<typeof sceneSecrets>;

export function newSceneSecrets(): SceneSecrets {
  return { notes: '' };
}

/** A scene before it starts: what `scene.start` takes, and what the GM's library keeps. */
export function scenePlan(fields: Fields) {
  return z.strictObject({
    game: z.enum(SCENE_GAMES),
    /** For a pip scene, its conflict. */
    title: fields.optionalLabel('A title'),
    readAloud: fields.optionalText,
    notes: fields.optionalText,
    picture: z._default(z.nullable(id), null),
    ...tic.setup(fields),
    ...pips.setup(fields),
  });
}
export type ScenePlan = z.output<ReturnType<typeof scenePlan>>;
export type ScenePlanInput = z.input<ReturnType<typeof scenePlan>>;

/** A scene can start without a title, but in the library it could not be found again. */
export function preparedScene(fields: Fields) {
  return scenePlan(fields).check(
    z.refine(({ title }) => title !== '', { error: 'Give the scene a title.' }),
    fields.sendable,
  );
}

const heading = z.omit(scene, { id: true }).shape;

export const sceneEntries = [
  notice(
    'notes.kept',
    { notes: z.string() },
    ({ notes }) => words("For GMs only: the notebook has no room for the scene's notes", notes),
    { removable: true },
  ),
  story(
    'scene.started',
    heading,
    ({ title, readAloud }, { plain }) =>
      words(title || 'A new scene begins', plain(readAloud, 'long')),
    {
      takesStage: true,
      // Its title is the chronicle's heading.
      tale: ({ readAloud, picture }, { plain }) =>
        readAloud || picture ? words('', plain(readAloud, 'long')) : null,
      removable: true,
      pictures: ({ picture }) => [picture],
      prose: ({ readAloud }) => readAloud,
      undoneAs: () => ({ kind: 'undo.withdrawn', what: 'scene' }),
    },
  ),
  story(
    'scene.changed',
    heading,
    ({ title, readAloud }, { plain }) =>
      words(title ? `The scene shifts: ${title}` : 'The scene shifts', plain(readAloud, 'long')),
    {
      removable: true,
      pictures: ({ picture }) => [picture],
      prose: ({ readAloud }) => readAloud,
      tale: ({ readAloud, picture }, { plain }) =>
        readAloud || picture ? words('The scene shifts', plain(readAloud, 'long')) : null,
      undoneAs: () => ({ kind: 'undo.withdrawn', what: 'scene-change' }),
    },
  ),
  story(
    'scene.ended',
    { title: z.string() },
    ({ title }) => (title ? `The scene ends: ${title}` : 'The scene ends'),
    // The next Undo may withdraw the scene that this names.
    { ...folded, turnsScene: true, undoneAs: () => ({ kind: 'scene.ended', title: '' }) },
  ),
];

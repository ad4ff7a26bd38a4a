import * as z from 'zod/mini';
import { wrapRule, type Rule } from '../../core/command.ts';
import { replaces, whenUnseen } from '../../core/edits.ts';
import { id } from '../../core/fields.ts';
import { endCallingIn, retitleInLedger } from '../../core/ledger.ts';
import { must } from '../../core/lists.ts';
import { RefusalError, refuse, type Refusal } from '../../core/refusal.ts';
import { GAMES } from '../../games/crossover/games.ts';
import { closeBargain } from '../../games/crossover/pips-with-tic.ts';
import { owedBargains } from '../../games/pips/debts.ts';
import { BARGAIN_FATES } from '../../games/pips/terms.ts';
import { sceneTracks } from '../../games/pips/tracks.ts';
import { tableFacts } from '../facts.ts';
import { markPlayed } from '../prep/chapters.ts';
import { keepSceneNotes, passOnNotes, sceneNotesOf } from '../prep/notebook.ts';
import { dangersAmong } from '../roster/dangers.ts';
import { sceneCast } from '../roster/plans.ts';
import { whyNotCast, type CastScene } from '../roster/scene-cast.ts';
import { npcsReadBy, stageCast } from '../roster/staging.ts';
import { gameCommand, tableCommand, type TableContext, type TableScope } from '../scope.ts';
import type { RoomState } from '../state.ts';
import type { RoomView } from '../view.ts';
import { newSceneSecrets, scenePlan, type Scene } from './scene.ts';

type Heading = Omit<Scene, 'id'>;

/** Gives the new scene's id. */
function announceScene({ game }: RoomState, heading: Heading, context: TableContext): string {
  game.scene = { id: context.newId('s'), ...heading };
  if (heading.picture) context.effect({ kind: 'reveal-image', image: heading.picture });
  context.post({ kind: 'scene.started', ...heading });
  return game.scene.id;
}

/** Ends the running scene, if there is one, and starts the planned one. Gives its id. */
function startScene(room: RoomState, scene: CastScene, context: TableContext): string {
  endScene(room, context);
  const { game, title, readAloud, picture, notes } = scene.plan;
  const id = announceScene(room, { game, title, readAloud, picture }, context);
  room.game.secrets.scene.notes = notes;
  const staged = stageCast(room, scene, context);
  const plan = { ...scene.plan, dangers: dangersAmong(room.game, scene, staged) };
  for (const rules of GAMES) rules.open(room, { id, game }, plan, context);
  return id;
}

/** Has a rule open an untitled TIC scene first, when it is played in free play. */
export function needingAScene(rule: Rule<TableScope>): Rule<TableScope> {
  return wrapRule(rule, (room, context, effect) => {
    const untitled = { game: 'tic', title: '', readAloud: '', picture: null } as const;
    if (!room.game.scene) announceScene(room, untitled, context);
    return effect();
  });
}

/** For any command that would end the running scene without asking about the bargains owed. */
function whyNotEndScene({ game }: RoomView): Refusal | null {
  if (!game.scene || owedBargains(game).length === 0) return null;
  return refuse(
    'not-now',
    'A bargain is still owed. Fulfil it, waive it, or end this scene and carry it over.',
  );
}

/** Clears the stage, and returns the room to free play if it is not there already. */
function endScene(room: RoomState, context: TableContext): void {
  const { game } = room;
  endCallingIn(game);
  if (!game.scene) return;
  context.post({ kind: 'scene.ended', title: game.scene.title });
  for (const rules of GAMES) rules.close(room, context);
  keepSceneNotes(room, context);
  if (game.secrets.scene.item) markPlayed(room.table.prep, game.secrets.scene.item, true);
  game.scene = null;
  game.secrets.scene = newSceneSecrets();
  if (game.secrets.offStage.length > 0) game.secrets.offStage = [];
}

function whyNotRunning({ game }: RoomView, scene: string): Refusal | null {
  return game.scene?.id === scene ? null : refuse('stale', 'That scene is already over.');
}

const start = gameCommand({
  type: 'scene.start',
  by: 'gm',
  input: (fields) => ({
    plan: scenePlan(fields),
    cast: sceneCast(fields),
    tracks: sceneTracks(fields),
    item: z.optional(id),
  }),
  guard: (view, input) =>
    whyNotEndScene(view) ?? whyNotCast(must(view.gm).prep, input, view.limits),
  reads: ({ gm }, input) => npcsReadBy(must(gm).prep, input),
  apply(room, input, context) {
    context.created(startScene(room, input, context));
    const secrets = room.game.secrets.scene;
    if (input.item) secrets.item = input.item;
    if (input.item && room.table.prep.played.includes(input.item)) secrets.again = true;
    const { game, title } = input.plan;
    return title ? tableFacts.of('scene-start', { title }) : tableFacts.of(`${game}-scene-start`);
  },
});

/** Changes the fields that are given, and leaves the others. */
const edit = gameCommand({
  type: 'scene.edit',
  by: 'gm',
  whilePaused: true,
  input: (fields) => ({
    scene: id,
    title: z.optional(fields.optionalLabel('A title').def.innerType),
    readAloud: z.optional(fields.optionalText.def.innerType),
    notes: z.optional(fields.optionalText.def.innerType),
    picture: z.optional(z.nullable(id)),
    replaces,
  }),
  guard: (view, input) =>
    whyNotRunning(view, input.scene) ??
    whenUnseen({ ...view.game.scene, ...view.gm?.secrets.scene }, input),
  reads: (view, { notes }) => (notes === undefined ? [] : [must(sceneNotesOf(view)).item]),
  apply(room, input, context) {
    const { game } = room;
    const scene = must(game.scene);
    const { title = scene.title, readAloud = scene.readAloud, picture = scene.picture } = input;
    if (input.notes !== undefined) {
      passOnNotes(room, input.notes, context);
      game.secrets.scene.notes = input.notes;
    }

    if (title !== scene.title || readAloud !== scene.readAloud || picture !== scene.picture) {
      if (picture) context.effect({ kind: 'reveal-image', image: picture });
      game.scene = { ...scene, title, readAloud, picture };
      retitleInLedger(game, scene.id, title);
      context.post({ kind: 'scene.changed', game: scene.game, title, readAloud, picture });
    }
    return tableFacts.of('scene-change');
  },
});

const end = gameCommand({
  type: 'scene.end',
  by: 'gm',
  whilePaused: true,
  input: (fields) => ({
    scene: id,
    /** What becomes of the bargains that are still owed. It is needed only if there are any. */
    owed: z.optional(z.enum(BARGAIN_FATES)),
    /** A name for the chronicle, if the scene has none. */
    title: fields.optionalLabel('A title'),
  }),
  guard: (view, { scene, owed }) =>
    whyNotRunning(view, scene) ?? (owed ? null : whyNotEndScene(view)),
  apply(room, { owed, title }, context) {
    const scene = must(room.game.scene);
    scene.title ||= title;
    retitleInLedger(room.game, scene.id, scene.title);
    for (const bargain of owedBargains(room.game)) {
      closeBargain(room, bargain.id, must(owed), context);
    }
    endScene(room, context);
    return tableFacts.of('scene-end');
  },
});

/** The name is written on the entry that ended the scene, and goes only if that ending is undone. */
const name = tableCommand({
  type: 'scene.name',
  by: 'gm',
  input: (fields) => ({ entry: id, title: fields.optionalLabel('A title').def.innerType }),
  apply({ game }, { title }, { namedEntry, now, effect }) {
    const ending = namedEntry?.entry;
    if (!namedEntry || ending?.body.kind !== 'scene.ended' || !ending.scene || ending.mark) {
      throw new RefusalError(refuse('stale', 'That scene has not ended.'));
    }
    if (ending.body.title === title) return;
    retitleInLedger(game, ending.scene, title);
    const entry = { ...ending, body: { ...ending.body, title }, editedAt: now };
    effect({ kind: 'edit', audience: namedEntry.audience, entry });
  },
});

export const sceneCommands = [start, edit, end, name] as const;

import * as z from 'zod/mini';
import { id } from '../../core/fields.ts';
import { byId, must } from '../../core/lists.ts';
import { refuse } from '../../core/refusal.ts';
import { sceneTracks } from '../../games/pips/tracks.ts';
import { boardOfScene, discardBoard } from '../board/boards.ts';
import { sceneCast } from '../roster/plans.ts';
import { castInRoster, storedNpcs } from '../roster/roster.ts';
import { castScene, whyNotCast } from '../roster/scene-cast.ts';
import { preparedScene } from '../scenes/scene.ts';
import { tableCommand } from '../scope.ts';
import { chapterCommands, markPlayed, nameChapter, settleChapter } from './chapters.ts';
import { handoutPlan } from './handouts.ts';
import { saveNotes } from './notebook.ts';
import { GONE, place, shelfOf, shelve, whyNotSave } from './shelves.ts';

const saveScene = tableCommand({
  type: 'prep.saveScene',
  by: 'gm',
  input: (fields) => ({
    ...place,
    plan: preparedScene(fields),
    cast: sceneCast(fields),
    tracks: sceneTracks(fields),
  }),
  guard: (view, input) =>
    whyNotSave(view, 'scenes', input) ?? whyNotCast(must(view.gm).prep, input, view.limits),
  reads: ({ gm }, { cast = [] }) => castInRoster(must(gm).prep, cast),
  apply({ table: { prep } }, input, context) {
    const plan = castScene(prep, input, storedNpcs(context), context);
    const scene = shelve(prep, 'scenes', { ...input, plan }, context);
    if (input.after && !input.item) nameChapter(prep, scene, prep.chapters[input.after]);
    context.created(scene);
  },
});

const saveHandout = tableCommand({
  type: 'prep.saveHandout',
  by: 'gm',
  input: (fields) => ({ ...place, plan: handoutPlan(fields) }),
  guard: (view, input) => whyNotSave(view, 'handouts', input),
  apply({ table }, input, context) {
    context.created(shelve(table.prep, 'handouts', input, context));
  },
});

const move = tableCommand({
  type: 'prep.move',
  by: 'gm',
  input: () => ({ item: id, /** Counted from 0. */ to: z.int().check(z.nonnegative()) }),
  guard({ gm }, { item, to }) {
    const { prep } = must(gm);
    const shelf = shelfOf(prep, item);
    if (!shelf) return GONE;
    return to < prep[shelf].length ? null : refuse('invalid', 'The list is not that long.');
  },
  apply({ table: { prep } }, { item, to }) {
    const order = prep[must(shelfOf(prep, item))];
    order.splice(order.indexOf(item), 1);
    order.splice(to, 0, item);
    if (prep.scenes.includes(item)) settleChapter(prep, item);
  },
});

const remove = tableCommand({
  type: 'prep.delete',
  by: 'gm',
  input: () => ({ item: id }),
  guard({ game, gm }, { item }) {
    const npc = byId(game.tic.npcs, item);
    if (npc?.present) return refuse('not-now', `${npc.name} is on stage. Have them leave first.`);
    return shelfOf(must(gm).prep, item) ? null : GONE;
  },
  apply({ table: { prep, boards } }, { item }, context) {
    const board = boardOfScene(boards.all, item);
    if (board) discardBoard(boards, board.id, context);
    const order = prep[must(shelfOf(prep, item))];
    order.splice(order.indexOf(item), 1);
    Reflect.deleteProperty(prep.itemRevisions, item);
    Reflect.deleteProperty(prep.npcNames, item);
    Reflect.deleteProperty(prep.pageTitles, item);
    nameChapter(prep, item, undefined);
    markPlayed(prep, item, false);
    context.effect({ kind: 'prep', id: item, content: null });
  },
});

export const libraryCommands = [
  saveScene,
  saveHandout,
  saveNotes,
  move,
  remove,
  ...chapterCommands,
] as const;

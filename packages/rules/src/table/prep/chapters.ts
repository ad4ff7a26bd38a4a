import * as z from 'zod/mini';
import { id } from '../../core/fields.ts';
import { must } from '../../core/lists.ts';
import { tableCommand } from '../scope.ts';
import type { RoomView } from '../view.ts';
import { GONE, type PrepState } from './shelves.ts';

// A chapter is only a name that neighbouring scenes share, so there is never an empty one.

/** An empty name takes the scene out of its chapter. */
export function nameChapter(prep: PrepState, scene: string, chapter: string | undefined): void {
  if (chapter) prep.chapters[scene] = chapter;
  else Reflect.deleteProperty(prep.chapters, scene);
}

/** A scene that was moved into a chapter, or away from its own, joins the one where it now lies. */
export function settleChapter(prep: PrepState, scene: string): void {
  const { scenes, chapters } = prep;
  const place = scenes.indexOf(scene);
  const own = chapters[scene];
  const around = [scenes[place - 1], scenes[place + 1]]
    .filter((neighbour) => neighbour !== undefined)
    .map((neighbour) => chapters[neighbour]);
  if (around.includes(own)) return;
  const [first, second] = around;
  const hasLeft =
    own !== undefined && scenes.some((other) => other !== scene && chapters[other] === own);
  if (hasLeft || (first !== undefined && first === second)) nameChapter(prep, scene, first);
}

/** The list is in the order of play, so a scene that is played again goes to its end. */
export function markPlayed(prep: PrepState, scene: string, played: boolean): void {
  if (prep.played.includes(scene)) prep.played.splice(prep.played.indexOf(scene), 1);
  if (played && prep.scenes.includes(scene)) prep.played.push(scene);
}

/** The unplayed scenes, from the one after the last that was played. Those passed over come last. */
export function scenesUpNext({ gm }: RoomView): string[] {
  if (!gm) return [];
  const { scenes, played } = gm.prep;
  const running = gm.secrets.scene.item;
  const next = scenes.indexOf(running ?? played.at(-1) ?? '') + 1;
  const inTurn = [...scenes.slice(next), ...scenes.slice(0, next)];
  return inTurn.filter((scene) => scene !== running && !played.includes(scene));
}

function whyNotScenes({ gm }: RoomView, items: readonly string[]) {
  return items.every((item) => must(gm).prep.scenes.includes(item)) ? null : GONE;
}

const setChapter = tableCommand({
  type: 'prep.setChapter',
  by: 'gm',
  input: (fields) => ({ items: fields.scenes, chapter: fields.optionalLabel('A chapter') }),
  guard: (view, { items }) => whyNotScenes(view, items),
  apply({ table: { prep } }, { items, chapter }) {
    const moved = prep.scenes.filter((scene) => items.includes(scene));
    const others = prep.scenes.filter((scene) => !items.includes(scene));
    const [first] = moved;
    if (first === undefined) return;

    // They join the end of their new chapter. A new one must not split the chapter that they leave.
    const endOf = (name: string | undefined) =>
      name ? others.findLastIndex((scene) => prep.chapters[scene] === name) + 1 : 0;
    const place = prep.scenes.indexOf(first);
    const [before = '', after = ''] = [others[place - 1], others[place]];
    const splits = prep.chapters[before] === prep.chapters[after];
    const to = endOf(chapter) || (splits && endOf(prep.chapters[before])) || place;
    prep.scenes = [...others.slice(0, to), ...moved, ...others.slice(to)];
    for (const scene of moved) nameChapter(prep, scene, chapter);
  },
});

const setPlayed = tableCommand({
  type: 'prep.setPlayed',
  by: 'gm',
  input: () => ({ item: id, played: z.boolean() }),
  guard: (view, { item }) => whyNotScenes(view, [item]),
  apply: ({ table }, { item, played }) => markPlayed(table.prep, item, played),
});

export const chapterCommands = [setChapter, setPlayed] as const;

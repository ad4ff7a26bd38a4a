import * as z from 'zod/mini';
import { id } from '../../core/fields.ts';
import { must } from '../../core/lists.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { owedBargains } from '../../games/pips/debts.ts';
import { BARGAIN_FATES } from '../../games/pips/terms.ts';
import { closeBargain } from '../../games/crossover/pips-bargains.ts';
import { gameCommand } from '../scope.ts';
import type { RoomView } from '../../engine/views.ts';
import { endScene, startScene, whyNotEndScene } from './lifecycle.ts';
import { scenePlan } from './plan.ts';

function whyNotRunning({ game }: RoomView, scene: string): Refusal | null {
  return game.scene?.id === scene ? null : refuse('stale', 'That scene is already over.');
}

const start = gameCommand({
  type: 'scene.start',
  by: 'gm',
  input: (fields) => ({ plan: scenePlan(fields) }),
  guard: whyNotEndScene,
  apply(room, { plan }, context) {
    context.created(startScene(room, plan, context));
    return `the start of ${plan.title || (plan.game === 'pips' ? 'the pip scene' : 'the scene')}`;
  },
});

/** Changes the fields that are given, and leaves the others. */
const edit = gameCommand({
  type: 'scene.edit',
  by: 'gm',
  input: (fields) => ({
    scene: id,
    title: z.optional(fields.optionalName.def.innerType),
    readAloud: z.optional(fields.optionalText.def.innerType),
    notes: z.optional(fields.optionalText.def.innerType),
    picture: z.optional(z.nullable(id)),
  }),
  guard: (view, { scene }) => whyNotRunning(view, scene),
  apply({ game }, input, context) {
    const scene = must(game.scene);
    const { title = scene.title, readAloud = scene.readAloud, picture = scene.picture } = input;
    if (input.notes !== undefined) game.secrets.scene.notes = input.notes;

    if (title !== scene.title || readAloud !== scene.readAloud || picture !== scene.picture) {
      if (picture) context.effect({ kind: 'reveal-image', image: picture });
      game.scene = { ...scene, title, readAloud, picture };
      context.post({ kind: 'scene.changed', game: scene.game, title, readAloud, picture });
    }
    return 'the change to the scene';
  },
});

const end = gameCommand({
  type: 'scene.end',
  by: 'gm',
  input: () => ({
    scene: id,
    /** What becomes of the bargains that are still owed. It is needed only if there are any. */
    owed: z.optional(z.enum(BARGAIN_FATES)),
  }),
  guard: (view, { scene, owed }) =>
    whyNotRunning(view, scene) ?? (owed ? null : whyNotEndScene(view)),
  apply(room, { owed }, context) {
    for (const bargain of owedBargains(room.game)) {
      closeBargain(room, bargain.id, must(owed), context);
    }
    endScene(room, context);
    return 'the end of the scene';
  },
});

export const sceneCommands = [start, edit, end] as const;

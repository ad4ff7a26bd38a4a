import { id } from '../../core/fields.ts';
import { refuse } from '../../core/refusal.ts';
import { gameCommand } from '../scope.ts';
import { endScene, startScene } from './lifecycle.ts';
import { scenePlan } from './plan.ts';

const start = gameCommand({
  type: 'scene.start',
  by: 'gm',
  input: (fields) => ({ plan: scenePlan(fields) }),
  guard: ({ game }) => (game.scene ? refuse('not-now', 'End the current scene first.') : null),
  apply(room, { plan }, context) {
    startScene(room, plan, context);
    return 'the start of the scene';
  },
});

const end = gameCommand({
  type: 'scene.end',
  by: 'gm',
  input: () => ({ scene: id }),
  guard: ({ game }, { scene }) =>
    game.scene?.id === scene ? null : refuse('stale', 'That scene is already over.'),
  apply(room) {
    endScene(room);
    return 'the end of the scene';
  },
});

export const sceneCommands = [start, end] as const;

import { closeTicScene, openTicScene } from '../../tic/scene.ts';
import type { TableContext } from '../scope.ts';
import type { RoomState } from '../state.ts';
import { newSceneSecrets } from './initial.ts';
import type { ScenePlan } from './plan.ts';

export function startScene({ game }: RoomState, plan: ScenePlan, context: TableContext): void {
  const { title, readAloud, picture } = plan;
  game.scene = { id: context.newId('s'), game: plan.game, title, readAloud, picture };
  game.secrets.scene.notes = plan.notes;
  openTicScene(game, plan, context);
  if (picture) context.effect({ kind: 'reveal-image', image: picture });
  context.post({ kind: 'scene.started', title });
}

/** Opens the untitled TIC scene that a Stakes roll in free play begins. */
export function startUnplannedScene({ game }: RoomState, context: TableContext): void {
  game.scene = { id: context.newId('s'), game: 'tic', title: '', readAloud: '', picture: null };
  context.post({ kind: 'scene.started', title: '' });
}

export function endScene({ game }: RoomState): void {
  closeTicScene(game);
  game.scene = null;
  game.secrets.scene = newSceneSecrets();
}

import { refuse, type Refusal } from '../../core/refusal.ts';
import { owedBargains } from '../../games/pips/debts.ts';
import { closePipScene, openPipScene } from '../../games/pips/setup.ts';
import { closeTicScene, openTicScene } from '../../games/tic/scene.ts';
import type { TableContext } from '../scope.ts';
import type { RoomState } from '../state.ts';
import type { RoomView } from '../../engine/views.ts';
import { newSceneSecrets } from './initial.ts';
import type { ScenePlan } from './plan.ts';
import type { Scene } from './state.ts';

type Heading = Omit<Scene, 'id'>;

/** Gives the new scene's id. */
function raiseCurtain({ game }: RoomState, heading: Heading, context: TableContext): string {
  game.scene = { id: context.newId('s'), ...heading };
  if (heading.picture) context.effect({ kind: 'reveal-image', image: heading.picture });
  context.post({ kind: 'scene.started', ...heading });
  return game.scene.id;
}

/** Ends the running scene, if there is one, and starts the planned one. Gives its id. */
export function startScene(room: RoomState, plan: ScenePlan, context: TableContext): string {
  endScene(room, context);
  const { game, title, readAloud, picture } = plan;
  const id = raiseCurtain(room, { game, title, readAloud, picture }, context);
  room.game.secrets.scene.notes = plan.notes;
  openTicScene(room.game, plan, context);
  if (game === 'pips') openPipScene(room, id, plan, context);
  return id;
}

/** Opens the untitled TIC scene that a Stakes roll in free play begins. */
export function startUnplannedScene(room: RoomState, context: TableContext): void {
  raiseCurtain(room, { game: 'tic', title: '', readAloud: '', picture: null }, context);
}

/** For any command that would end the running scene without asking about the bargains owed. */
export function whyNotEndScene({ game }: RoomView): Refusal | null {
  if (!game.scene || owedBargains(game).length === 0) return null;
  return refuse(
    'not-now',
    'A bargain is still owed. Fulfil it, waive it, or end this scene and carry it over.',
  );
}

/** Returns the room to free play. In free play it does nothing. */
export function endScene(room: RoomState, context: TableContext): void {
  const { game } = room;
  if (!game.scene) return;
  context.post({ kind: 'scene.ended', title: game.scene.title });
  closeTicScene(game);
  closePipScene(room);
  game.scene = null;
  game.secrets.scene = newSceneSecrets();
}

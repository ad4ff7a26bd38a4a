import { pips } from '../games/pips/game.ts';
import { newPipsSecrets } from '../games/pips/setup.ts';
import { tic } from '../games/tic/game.ts';
import { newBoardsState } from '../table/board/boards.ts';
import { newPrepState } from '../table/prep/shelves.ts';
import { newProps } from '../table/prep/props.ts';
import { newSafety } from '../table/safety.ts';
import { newSceneSecrets } from '../table/scenes/scene.ts';
import { newAccess, newLinks } from '../table/seats/seats.ts';
import { STATE_VERSION, type Game, type RoomState } from '../table/state.ts';
import { newUndoLog } from '../table/undo.ts';
import { seatOwner } from './seating.ts';
import { transact } from './transact.ts';
import type { Environment, Transition } from './transition.ts';

const UNTITLED = 'Untitled table';

function newGame(): Game {
  return {
    session: 1,
    characters: [],
    scene: null,
    ledger: [],
    tic: tic.newState(),
    pips: pips.newState(),
    props: newProps(),
    secrets: { scene: newSceneSecrets(), pips: newPipsSecrets(), offStage: [], clocks: [] },
  };
}

export interface NewRoom {
  /** Already cleaned and within its limit. Empty for none. */
  title: string;
  /** The hash of the key in the GM link. */
  gmKeyHash: string;
}

/** A room with only its owner in it. The transition's `state` is the room's first snapshot. */
export function newRoom({ title, gmKeyHash }: NewRoom, environment: Environment): Transition {
  const empty: RoomState = {
    version: STATE_VERSION,
    game: newGame(),
    table: {
      title: title || UNTITLED,
      idSecret: environment.newKey(),
      idsMade: 0,
      feedEntries: 0,
      seats: [],
      owner: '',
      seatRequests: [],
      removedKeys: [],
      formerPlayers: {},
      wordsErased: {},
      links: newLinks(environment.newKey),
      access: newAccess(),
      discord: 'off',
      safety: newSafety(),
      prep: newPrepState(),
      undo: newUndoLog(),
      previously: null,
      spotlight: null,
      boards: newBoardsState(),
      showsJoinCode: false,
    },
  };
  return transact(empty, (draft, recording) => {
    seatOwner(draft, gmKeyHash, recording, environment);
    return null;
  });
}

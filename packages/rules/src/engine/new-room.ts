import { newPipsSecrets, newPipsState } from '../games/pips/setup.ts';
import { newTicState } from '../games/tic/scene.ts';
import type { Environment } from './environment.ts';
import { newPrepState, newProps } from '../table/prep/initial.ts';
import { newSceneSecrets } from '../table/scenes/initial.ts';
import { newAccess, newLinks } from '../table/seats/initial.ts';
import { seatOwner } from './join.ts';
import { STATE_VERSION, type Game, type RoomState } from '../table/state.ts';
import { newSafety } from '../table/chat/initial.ts';
import { transact } from './transact.ts';
import type { Transition } from './transition.ts';
import { newUndoLog } from './undo/remember.ts';

const UNTITLED = 'Untitled table';

function newGame(): Game {
  return {
    session: 1,
    characters: [],
    scene: null,
    ledger: [],
    tic: newTicState(),
    pips: newPipsState(),
    props: newProps(),
    secrets: { scene: newSceneSecrets(), pips: newPipsSecrets() },
  };
}

export interface Founding {
  /** Already cleaned and within its limit. Empty for none. */
  title: string;
  /** The hash of the key in the GM link. */
  gmKeyHash: string;
}

/** A room with only its owner in it. The transition's `state` is the room's first snapshot. */
export function newRoom({ title, gmKeyHash }: Founding, environment: Environment): Transition {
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
      links: newLinks(environment.newKey),
      access: newAccess(),
      safety: newSafety(),
      prep: newPrepState(),
      undo: newUndoLog(),
    },
  };
  return transact(empty, (draft, recording) => {
    seatOwner(draft, gmKeyHash, recording, environment);
    return null;
  });
}

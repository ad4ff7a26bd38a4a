import { current } from 'immer';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Actor } from '../core/actor.ts';
import type { PostOptions } from '../core/command.ts';
import type { DiceCup } from '../dice/roller.ts';
import type { RolledDie } from '../dice/sizes.ts';
import type { BoardItem } from '../table/board/items.ts';
import { noteErasure } from '../table/erasure.ts';
import { entryBody, type AddressedEntry, type EntryBody, type Marking } from '../table/feed.ts';
import type { Effect } from '../table/scope.ts';
import type { RoomState } from '../table/state.ts';
import { comingStepId } from '../table/undo.ts';
import type { Environment } from './transition.ts';
import type { UndoScope, UndoStep } from './undo.ts';

const ID_BYTES = 7;

function opaqueId(prefix: string, secret: string, counter: number): string {
  const hash = sha256(utf8ToBytes(`${secret}|${counter}`));
  return prefix + bytesToHex(hash.subarray(0, ID_BYTES));
}

/** What a command did beside changing the state. */
export interface Recording {
  entries: AddressedEntry[];
  markings: Marking[];
  effects: Effect[];
  dice: RolledDie[];
  created: string | null;
  /** How many of the entries came before the undo step. */
  beforeStep: number;
}

export function emptyRecording(): Recording {
  return { entries: [], markings: [], effects: [], dice: [], created: null, beforeStep: 0 };
}

export function takeId({ table }: RoomState, prefix: string): string {
  return opaqueId(prefix, table.idSecret, table.idsMade++);
}

/** Who gives a command, and what the server holds for it. */
interface Acting {
  actor: Actor;
  anonymous: boolean;
  cup: DiceCup | null;
  undoStep: UndoStep | null;
  namedEntries: AddressedEntry[];
  items: ReadonlyMap<string, object>;
  boardItems: ReadonlyMap<string, BoardItem>;
}

/** Gives the context through which a command, working on `draft`, adds to `recording`. */
export function recordingContext(
  draft: RoomState,
  recording: Recording,
  { actor, anonymous, cup, undoStep, namedEntries, items, boardItems }: Acting,
  environment: Environment,
): UndoScope['context'] {
  // The entry that ends a scene still belongs to it.
  const sceneAtStart = draft.game.scene?.id ?? null;

  function post(body: EntryBody, options: PostOptions = {}): string {
    const { audience = 'everyone', id = takeId(draft, 'e') } = options;
    const entry = {
      id,
      at: environment.now,
      session: draft.game.session,
      scene: draft.game.scene?.id ?? sceneAtStart,
      by: anonymous ? null : { seat: actor.seat, name: actor.name, role: actor.role },
      // Parsing copies the body out of the draft, and keeps every stored entry importable.
      body: entryBody.parse(body),
    };
    draft.table.feedEntries++;
    recording.entries.push({ audience, entry });
    return id;
  }

  function roll(sides: number): RolledDie {
    if (!cup) throw new Error('A command rolled without declaring that it rolls');
    const face = cup.roll(sides);
    recording.dice.push({ sides, face });
    return { sides, face };
  }

  return {
    actor,
    undoStep,
    plainGame: () => current(draft.game),
    namedEntry: namedEntries[0] ?? null,
    namedEntries,
    items,
    boardItems,
    now: environment.now,
    paused: draft.table.safety.paused,
    keepErased: (character) =>
      noteErasure(draft.table, [character], comingStepId(draft.table.undo)),
    limits: environment.limits,
    newKey: environment.newKey,
    newId: (prefix) => takeId(draft, prefix),
    post,
    roll,
    strike: (entry) => recording.markings.push({ entry, mark: 'struck', audience: 'everyone' }),
    mark: (marking) => recording.markings.push(marking),
    effect: (effect) => recording.effects.push(effect),
    startStep: () => (recording.beforeStep = recording.entries.length),
    created: (id) => (recording.created = id),
  };
}

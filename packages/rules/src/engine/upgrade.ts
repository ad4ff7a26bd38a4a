import * as z from 'zod/mini';
import type { RoomState } from '../table/state.ts';
import { diff } from './diff.ts';
import type { Migration, Stored, StoredRoom } from './migrations/migration.ts';
import { toV2 } from './migrations/v2.ts';
import type { Transition } from './transition.ts';
import { undoStep } from './undo.ts';

const MIGRATIONS = [toV2];

function migrationsFrom(version: number): Migration[] {
  return MIGRATIONS.filter(({ from }) => from >= version);
}

/**
 * The step that brings a room up to today's version. Give it the state as its own version's log
 * leaves it, and commit the result with a snapshot, so that no later load replays across versions.
 */
export function upgradeRoom(
  state: Stored & { version: number },
  storedSteps: Stored[],
): Transition {
  const upgraded = migrationsFrom(state.version).reduce<StoredRoom>(
    (room, migration) => migration.room(room),
    { state, undoSteps: storedSteps },
  );
  // A room that opened before must open now, so it is not held to today's schema.
  const after = z.custom<RoomState>().parse(upgraded.state);
  return {
    state: after,
    change: diff<object>(state, after),
    entries: [],
    markings: [],
    effects: [],
    undoSteps: upgraded.undoSteps.map((step) => undoStep.parse(step)),
    created: null,
    anonymous: false,
  };
}

/** Brings a piece of a file of the given version up to today's. Today's schema must still check it. */
export function upgradeSection(name: string, value: unknown, version: number): unknown {
  return migrationsFrom(version).reduce((old, migration) => migration.section(name, old), value);
}

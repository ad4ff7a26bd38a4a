// From version 1 to version 2. The shapes here are frozen copies: import no schema or rule of today's.
import * as z from 'zod/mini';
import { parseFile } from '../../core/parse-file.ts';
import { RefusalError } from '../../core/refusal.ts';
import { diff } from '../diff.ts';
import { applyPatch, patch } from '../patch.ts';
import type { Migration, Stored, StoredRoom } from './migration.ts';
import { ticToV2, v1Game } from './v2-tic.ts';

const UNDO_SLOTS = 60;
const PENS = 8;

const v1Step = z.object({
  id: z.string(),
  label: z.string(),
  /** The JSON of a patch whose paths start inside the game. */
  inverse: z.string(),
  posted: z.unknown(),
  struck: z.unknown(),
  rolled: z.boolean(),
  secret: z.boolean(),
});
type V1Step = z.infer<typeof v1Step>;

/** A ring, whose newest step is at `newest` and whose older ones come before it. */
const v1Undo = z.object({ made: z.int(), steps: z.array(z.nullable(v1Step)), newest: z.int() });

const v1State = z.object({
  game: z.looseObject({}),
  table: z.looseObject({
    seats: z.array(z.looseObject({})),
    prep: z.looseObject({}),
    undo: v1Undo,
  }),
});

const v1People = z.looseObject({
  characters: z.array(z.looseObject({})),
  tic: z.looseObject({ npcs: z.array(z.looseObject({})) }),
  secrets: z.looseObject({}),
});

function peopleToV2(game: Stored): Stored {
  const { characters, tic, secrets } = v1People.parse(game);
  const npcs = tic.npcs.map((npc) => ({ ...npc, portrait: null, line: '', ownDice: true }));
  const identity = { concept: '', pronouns: '', goal: '', belongings: [] };
  return {
    ...game,
    characters: characters.map((character) => ({ ...character, ...identity })),
    tic: { ...tic, npcs },
    secrets: { ...secrets, offStage: [] },
  };
}

function clocksToV2(game: Stored): Stored {
  const { secrets } = v1People.parse(game);
  return { ...game, secrets: { ...secrets, clocks: [] } };
}

/**
 * Makes a game of version 2 from one of version 1. A room's state, each of its earlier games that
 * undo can return to, and the game in an export all pass through here, so a new field is added here alone.
 */
export function gameToV2(game: Stored): Stored {
  return clocksToV2(peopleToV2(ticToV2(game)));
}

function newestFirst({ steps, newest }: z.infer<typeof v1Undo>): V1Step[] {
  const ring = [...steps.slice(newest + 1), ...steps.slice(0, newest + 1)].reverse();
  const end = ring.indexOf(null);
  return ring.slice(0, end < 0 ? UNDO_SLOTS : end).filter((step) => step !== null);
}

/** Version 2 keeps the undo steps beside the state, and their labels as facts. */
function roomToV2({ state }: StoredRoom): StoredRoom {
  const { game, table } = v1State.parse(state);
  const steps = newestFirst(table.undo);
  const heads = steps.map(({ id, label }, age) => ({
    id,
    slot: steps.length - 1 - age,
    label: { kind: 'table.sentence', values: { text: label } },
  }));

  const current = gameToV2(game);
  const undoSteps: Stored[] = [];
  let later = { v1: game, v2: current };
  for (const [age, { id, inverse, posted, struck, rolled, secret }] of steps.entries()) {
    // The old patch fits only the old shape, so the earlier game is rebuilt, migrated and compared.
    const v1 = applyPatch(later.v1, patch.parse(JSON.parse(inverse)));
    const v2 = gameToV2(v1);
    undoSteps.push({
      id,
      slot: heads[age]?.slot,
      inverse: diff({ game: later.v2 }, { game: v2 }),
      posted,
      struck,
      rolled,
      secret,
      previous: heads[age + 1] ?? null,
    });
    later = { v1, v2 };
  }

  const undo = { made: table.undo.made, kept: steps.length, next: heads[0] ?? null };
  const prep = {
    ...table.prep,
    npcs: [],
    npcNames: {},
    pages: [],
    pageTitles: {},
    chapters: {},
    played: [],
    itemRevisions: {},
    deletedPictures: { shown: 0, unshown: 0 },
  };
  return {
    state: {
      version: 2,
      game: current,
      table: {
        ...table,
        seats: table.seats.map((seat, index) => ({ ...seat, pen: index % PENS })),
        prep,
        undo,
        discord: 'off',
        previously: null,
        spotlight: null,
        boards: { all: [], open: null, tallies: {} },
        showsJoinCode: false,
        seatRequests: [],
        removedKeys: [],
        formerPlayers: {},
        wordsErased: {},
      },
    },
    undoSteps,
  };
}

const v1ExportedRoom = z.looseObject({
  game: z.extend(v1Game, { secrets: v1People.shape.secrets }),
});

function sectionToV2(name: string, value: unknown): unknown {
  if (name !== 'room') return value;
  const room = parseFile(v1ExportedRoom, value);
  if (!room.ok) throw new RefusalError(room.refusal);
  return { ...room.value, game: gameToV2(room.value.game) };
}

export const toV2: Migration = { from: 1, room: roomToV2, section: sectionToV2 };

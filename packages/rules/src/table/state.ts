import * as z from 'zod/mini';
import { id } from '../core/fields.ts';
import { ledgerItem } from '../core/ledger.ts';
import { pips } from '../games/pips/game.ts';
import { pipsSecrets } from '../games/pips/state.ts';
import { tic } from '../games/tic/game.ts';
import { boardsState } from './board/boards.ts';
import { character } from './cast.ts';
import { showing } from './chronicle/showing.ts';
import { DISCORD_STATES } from './discord.ts';
import { prepState } from './prep/shelves.ts';
import { clock } from './prep/clocks.ts';
import { props } from './prep/props.ts';
import { spotlight } from './prep/spotlight.ts';
import { safety } from './safety.ts';
import { scene, sceneSecrets } from './scenes/scene.ts';
import { seatRequest } from './seats/requests.ts';
import { access, links, seat } from './seats/seats.ts';
import { undoLog } from './undo.ts';

export const STATE_VERSION = 2;

/** Everyone in the room is sent all of this, as it is stored. */
export const publicGame = z.object({
  /** The game session, counted from 1. */
  session: z.int(),
  characters: z.array(character),
  /** Null in free play. */
  scene: z.nullable(scene),
  ledger: z.array(ledgerItem),
  tic: tic.state,
  pips: pips.state,
  props,
});
export type PublicGame = z.infer<typeof publicGame>;

const gameSecrets = z.object({
  scene: sceneSecrets,
  pips: pipsSecrets,
  clocks: z.array(clock),
  /** The NPCs who wait for their entrance in the running scene. */
  offStage: z.array(id),
});
export type GameSecrets = z.infer<typeof gameSecrets>;

/** What undo restores. */
export const game = z.extend(publicGame, { secrets: gameSecrets });
export type Game = z.infer<typeof game>;

/** What undo never touches, so that seats stay and ids are never reused. */
const table = z.object({
  title: z.string(),
  /** Ids are hashes of this secret and a counter, so that gaps between them reveal nothing. */
  idSecret: z.string(),
  idsMade: z.int(),
  feedEntries: z.int(),
  seats: z.array(seat),
  owner: z.string(),
  seatRequests: z.array(seatRequest),
  /** The key hashes of the latest seats to be removed, so that their holders can be told. */
  removedKeys: z.array(z.string()),
  /** In an imported room, the name of whoever played each character before, by its id. */
  formerPlayers: z.record(id, z.string()),
  links,
  access,
  discord: z.enum(DISCORD_STATES),
  safety,
  prep: prepState,
  undo: undoLog,
  /** For each character, the latest undo step when words of theirs were last erased. */
  wordsErased: z.record(id, z.string()),
  previously: z.nullable(showing),
  spotlight: z.nullable(spotlight),
  /** When a declaration, or something that fills it, last took the stage. That ends what only some were shown. */
  stageTakenAt: z.optional(z.int()),
  boards: boardsState,
  showsJoinCode: z.boolean(),
});
export type Table = z.infer<typeof table>;

export const roomState = z.object({ version: z.literal(STATE_VERSION), game, table });
export type RoomState = z.infer<typeof roomState>;

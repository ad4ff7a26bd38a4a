import type { RuleLimits } from '@open-stakes/rules';

const KB = 1000;
const MB = 1000 * KB;

export interface Limits extends RuleLimits {
  messageDepth: number;
  commandsPerSecond: number;
  commandBurst: number;
  /** Pings and drags on the board, from one seat. */
  signalsPerSecond: number;
  newRoomsPerHour: number;
  /** Requests to be let back into one seat, within the time that they last. */
  seatRequests: number;
  spectators: number;
  /** Feed entries that may wait for a room's Discord channel. Older ones are dropped. */
  discordBacklog: number;
  discordChangesPerHour: number;
  /** What may wait to be sent to one socket before it is dropped as too slow. */
  backlogBytes: number;
  /** How long a socket may stay open without having shown a key. */
  handshakeSeconds: number;
  imageBytes: number;
  roomImageBytes: number;
  roomImages: number;
  importBytes: number;
  /** Rooms on the whole server. 0 is no cap. */
  rooms: number;
  /** The size of the whole store. 0 is no cap. */
  storageBytes: number;
  /** Uploads and imports leave this much of the disk free for play. */
  diskReserveBytes: number;
}

/** Every limit, with its default. A host can set each one. */
export const DEFAULT_LIMITS: Limits = {
  nameLength: 60,
  textLength: 4000,
  tableText: 2_000_000,
  seats: 24,
  characters: 100,
  listItems: 50,
  ledgerItems: 200,
  preparedScenes: 200,
  notebookPages: 500,
  pageLength: 15_000,
  rosterNpcs: 500,
  boards: 300,
  boardTokens: 200,
  boardCards: 200,
  boardStrokes: 2000,
  boardStrokePoints: 500,
  boardCardLength: 80,
  feedEntries: 250_000,
  formulaDice: 100,
  formulaSides: 1000,
  messageBytes: 64 * KB,
  messageDepth: 16,
  commandsPerSecond: 20,
  commandBurst: 60,
  signalsPerSecond: 40,
  newRoomsPerHour: 60,
  seatRequests: 5,
  spectators: 5000,
  discordBacklog: 200,
  discordChangesPerHour: 120,
  backlogBytes: 1 * MB,
  handshakeSeconds: 10,
  imageBytes: 10 * MB,
  roomImageBytes: 50 * MB,
  roomImages: 2000,
  // Whatever play can make must import again, even a full feed of the largest messages.
  importBytes: 20_000 * MB,
  rooms: 0,
  storageBytes: 0,
  diskReserveBytes: 100 * MB,
};

import { DEFAULT_LIMITS, type Limits } from '@open-stakes/protocol';
import { Option, type Command } from 'commander';
import { wholeNumber } from './values.ts';

const DESCRIPTIONS: Record<keyof Limits, string> = {
  nameLength: 'characters in a name',
  textLength: 'characters in a text',
  tableText: "characters in all the long texts on a room's table",
  seats: 'seats in a room',
  characters: 'characters in a cast',
  listItems: 'items in a short list, such as NPCs or clocks',
  ledgerItems: 'items in a ledger',
  preparedScenes: 'prepared scenes in a room',
  notebookPages: 'pages in the notebook of a room',
  pageLength: 'characters in a page of the notebook',
  rosterNpcs: 'NPCs in the roster of a room',
  boards: 'boards in a room',
  boardTokens: 'tokens of NPCs and dangers on a board',
  boardCards: 'cards on a board',
  boardStrokes: 'strokes on a board',
  boardStrokePoints: 'points in a stroke',
  boardCardLength: 'characters on a card',
  feedEntries: 'feed entries in a room',
  formulaDice: 'dice in a formula, explosions included',
  formulaSides: 'sides of a die in a formula',
  messageBytes: 'bytes in a socket message',
  messageDepth: 'nesting in a socket message',
  commandsPerSecond: 'commands a second from a seat',
  commandBurst: 'commands in a burst from a seat',
  signalsPerSecond: 'pings and drags on the board a second from a seat',
  newRoomsPerHour: 'new rooms an hour from an address',
  seatRequests: 'requests to be let back into one seat, in ten minutes',
  spectators: 'spectators in a room',
  discordBacklog: "feed entries waiting for a room's Discord channel",
  discordChangesPerHour: 'changes to Discord settings an hour from an address',
  backlogBytes: 'unsent bytes before a slow reader is dropped',
  handshakeSeconds: 'seconds that a socket may stay open without a key',
  imageBytes: 'bytes in an image',
  roomImageBytes: 'bytes of images in a room',
  roomImages: 'images in a room',
  importBytes: 'bytes in an import',
  rooms: 'rooms on the server, or 0 for no cap',
  storageBytes: 'bytes stored by the server, or 0 for no cap',
  diskReserveBytes: 'bytes of the disk that uploads and imports leave free',
};

/** Above these, a timer or the stack would overflow. */
const HIGHEST: Partial<Limits> = { handshakeSeconds: 3600, messageDepth: 1000 };

function isLimit(name: string): name is keyof Limits {
  return name in DESCRIPTIONS;
}

const LIMIT_NAMES = Object.keys(DESCRIPTIONS).filter(isLimit);

/** `imageBytes` is set by `--limit-image-bytes` or `LIMIT_IMAGE_BYTES`. */
function optionFor(name: keyof Limits): Option {
  const words = `limit-${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
  return new Option(`--${words} <n>`, DESCRIPTIONS[name])
    .env(words.replaceAll('-', '_').toUpperCase())
    .default(DEFAULT_LIMITS[name])
    .argParser(wholeNumber(DEFAULT_LIMITS[name] === 0 ? 0 : 1, HIGHEST[name]))
    .helpGroup('Limits:');
}

export function limitOptions(): Option[] {
  return LIMIT_NAMES.map(optionFor);
}

export function limitsOf(command: Command): Limits {
  const limits = { ...DEFAULT_LIMITS };
  for (const name of LIMIT_NAMES) {
    limits[name] = Number(command.getOptionValue(optionFor(name).attributeName()) ?? limits[name]);
  }
  return limits;
}

// boardgame.io at its cheapest: one move that rolls a die, no undo, no secrets, no credentials.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Server as NetServer } from 'node:net';
import * as z from 'zod/mini';
import { addressOf } from '../servers/listen.ts';

/** The little that is used of it. Its own types are absent until it is installed. */
interface BoardgameIo {
  Server(options: { games: object[]; origins: false }): {
    db: { connect(): unknown };
    app: { listen(port: number, host: string): NetServer };
  };
}

interface MoveContext {
  G: { lastRoll: object };
  playerID: string;
  random: { Die(sides: number): number };
}

const { STATE_FILE = '', PATCHES } = process.env;
const requirePeer = createRequire(new URL('../peer/', import.meta.url));
const peer = z.custom<BoardgameIo>().parse(requirePeer('boardgame.io/server'));
const state = readFileSync(STATE_FILE, 'utf8');

const game = {
  name: 'table',
  setup: (): unknown => JSON.parse(state),
  turn: { activePlayers: { all: null } },
  moves: {
    roll({ G, playerID, random }: MoveContext, sides: number) {
      G.lastRoll = { by: playerID, sides, face: random.Die(sides) };
    },
  },
  disableUndo: true,
  deltaState: PATCHES !== undefined,
};

const server = peer.Server({ games: [game], origins: false });
await server.db.connect();
// Its own `run` would listen on every interface.
console.log(await addressOf(server.app.listen(0, '127.0.0.1')));

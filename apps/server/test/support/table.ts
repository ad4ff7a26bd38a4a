import { LUCREZIA } from '@open-stakes/rules/testing';
import { onTestFinished } from 'vitest';
import { apiAt, startTestServer, type TestOptions } from './test-server.ts';
import { Wire } from './wire.ts';

/** For tests that send as fast as they can. */
export const UNHURRIED = {
  commandsPerSecond: 1e6,
  commandBurst: 1e6,
  signalsPerSecond: 1e6,
  newRoomsPerHour: 1e6,
};

/** A GIF of one pixel. */
export const PICTURE = Buffer.from(
  'R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7',
  'base64',
);

export const say = (text: string) => ({ type: 'talk.say', text });
export const roll = (formula = 'd20') => ({ type: 'talk.roll', formula });
export const createCharacter = (name: string) => ({ type: 'cast.create', name, spread: LUCREZIA });

/** A server that stops when the test ends. */
export async function serve(options: TestOptions = {}) {
  const server = await startTestServer(options);
  onTestFinished(server.stop);
  return server;
}

/** A room with a GM, two players and a spectator. With `otherUrl`, Bruno and the spectator go there. */
export async function setTable(url: string, otherUrl = url) {
  const api = apiAt(url);
  const room = await api.createRoom();
  const keys = {
    ...room.keys,
    ana: (await api.joinRoom(room, 'Ana')).key,
    bruno: (await api.joinRoom(room, 'Bruno')).key,
  };

  async function open(key: unknown, at = url, options = {}) {
    const wire = await Wire.open(at, room.id, key, options);
    onTestFinished(() => wire.close());
    return wire;
  }

  const get = (path: string, key: string) => api.call(`api/rooms/${room.id}${path}`, { key });
  const [gm, ana] = [await open(keys.gm), await open(keys.ana)];
  const [bruno, spectator] = [
    await open(keys.bruno, otherUrl),
    await open(keys.spectator, otherUrl),
  ];

  /** Resolves once everyone has been sent all that happened before it. */
  async function settle(wires = [gm, ana, bruno, spectator]) {
    const id = await gm.play({ type: 'talk.narrate', text: 'Time passes.' });
    const arrived = (wire: Wire) => wire.until(() => wire.entries.some((entry) => entry.id === id));
    await Promise.all(wires.map(arrived));
  }

  return { room, keys, open, get, settle, gm, ana, bruno, spectator };
}

export async function problemOf(response: Response | Promise<Response>) {
  const answer = await response;
  return { status: answer.status, ...(await answer.json()) };
}

export async function linesOf(response: Response | Promise<Response>) {
  const text = await (await response).text();
  return text.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));
}

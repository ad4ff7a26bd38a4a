import { parseLink } from '@open-stakes/protocol';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connect, createRoom } from '../index.ts';
import {
  dial,
  DONE,
  isOnline,
  open,
  reaches,
  ROLL,
  said,
  say,
  setTable,
  verdicts,
} from '../testing/table.ts';
import { openSocketChannel } from './socket-channel.ts';

/** Passes HTTP on to the link's server, and gives WebSocket upgrades to `onUpgrade`. */
async function behindProxy(link: string, onUpgrade): Promise<string> {
  const { host, origin } = new URL(link);
  const proxy = createServer((incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const forwarded = request(origin + url, { method, headers }, (answer) => {
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    });
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
  });
  proxy.on('upgrade', ({ headers }, socket) => {
    socket.on('error', () => socket.destroy());
    onUpgrade(socket, headers);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  return link.replace(host, `127.0.0.1:${proxy.address().port}`);
}

test('it plays under a sub-path, with only what a plain-http page has of Web Crypto', async () => {
  const { server, restart } = await setTable();
  const publicUrl = `${server().url}games/stakes/`;
  await restart({ settings: { publicUrl } });
  vi.stubGlobal('crypto', { getRandomValues: crypto.getRandomValues.bind(crypto) });
  onTestFinished(() => void vi.unstubAllGlobals());

  const { links } = await createRoom(publicUrl);
  const gm = connect(links.gm);
  onTestFinished(() => gm.close());
  expect(await gm.send(ROLL)).toMatchObject(DONE);
  expect(verdicts(gm)).toEqual(['verified']);
});

test('where WebSocket is refused, it polls', async () => {
  const { seatLink } = await setTable();
  const player = dial(await behindProxy(seatLink, (socket) => socket.destroy()));
  const statuses = new Set();
  player.subscribe(({ connection }) => statuses.add(connection.status));
  expect(await player.send(ROLL)).toMatchObject(DONE);
  expect([...statuses]).toEqual(['online']);
});

test('a WebSocket that is accepted and closed at once ends the attempt, with no timer', async () => {
  const { seatLink } = await setTable();
  const link = await behindProxy(seatLink, (socket, headers) => {
    const challenge = `${headers['sec-websocket-key']}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`;
    const accept = createHash('sha1').update(challenge).digest('base64');
    const upgrade = 'HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket';
    socket.end(`${upgrade}\r\nSec-WebSocket-Accept: ${accept}\r\n\r\n`);
  });
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const ended = new Promise((resolve) => {
    const channel = openSocketChannel(parseLink(link), { message: resolve, ended: resolve }, 0);
    onTestFinished(() => channel.close());
  });
  expect(await ended).toBeNull();
});

test('where WebSocket hangs, the next attempt polls', async () => {
  const { seatLink } = await setTable();
  const player = dial(await behindProxy(seatLink, (socket) => socket.resume()));
  player.meddler.ringTimers();
  expect(await player.send(ROLL)).toMatchObject(DONE);
});

test('it comes back after a restart, and sends what was waiting', async () => {
  const { gm, restart } = await setTable();
  let answer;
  await restart({
    async meanwhile() {
      await reaches(gm, ({ connection }) => connection.status === 'offline');
      answer = gm.send(say('While you were away'));
    },
  });
  expect(await answer).toMatchObject(DONE);
  expect(said(gm)).toEqual(['While you were away']);
});

test('it tries again after a handshake that the server could not check', async () => {
  const { seatLink, server } = await setTable();
  const opening = vi.spyOn(server().rooms, 'open').mockRejectedValueOnce(new Error('No store'));
  expect((await open(seatLink)).state.connection).toEqual({ status: 'online' });
  expect(opening).toHaveBeenCalledTimes(2);
});

test('it comes back after the server hangs up without a reason', async () => {
  const { seatLink, server } = await setTable();
  const room = await server().rooms.open(new URL(seatLink).pathname.slice('/r/'.length));
  const connecting = vi.spyOn(room, 'connect');
  const player = await open(seatLink);

  connecting.mock.lastCall[1].close();
  await expect.poll(() => connecting.mock.calls.length, { timeout: 60_000 }).toBe(2);
  expect(await player.send(say('Back'))).toMatchObject(DONE);
});

test('a connection that only looks alive is replaced on waking', async () => {
  const { gm, seatLink } = await setTable();
  const player = await open(seatLink);
  player.meddler.deaf = true;
  await gm.send(say('Missed'));

  player.wake();
  player.meddler.ringTimers();
  expect(player.state.connection.status).toBe('offline');
  player.meddler.deaf = false;
  await reaches(player, isOnline);
  expect(said(player)).toEqual(['Missed']);
});

test('a removed seat is closed for good, and told why', async () => {
  const { gm, seatLink } = await setTable();
  const player = await open(seatLink);
  await gm.send({ type: 'seat.remove', seat: player.state.room.seat });

  await expect(player.until(() => false)).rejects.toMatchObject({ code: 'removed' });
  expect(await player.send(say('Hello?'))).toMatchObject({ status: 'refused', code: 'removed' });
  expect(player.meddler.pendingTimers).toBe(0);
  await expect(dial(seatLink).until()).rejects.toMatchObject({ code: 'bad-key' });
});

test('closing answers whoever waits, and leaves no timer', async () => {
  const { gm } = await setTable();
  gm.meddler.goOffline();
  const answer = gm.send(say('Never sent'));
  gm.close();
  expect(await answer).toMatchObject({ status: 'unavailable', code: 'unavailable' });
  expect(gm.state.connection).toEqual({ status: 'closed', problem: null });
  expect(gm.meddler.pendingTimers).toBe(0);
});

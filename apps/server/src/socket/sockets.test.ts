import { connect } from '@open-stakes/client';
import { once } from 'node:events';
import { Manager } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { ManualClock } from '../../test/support/manual-clock.ts';
import { say, serve, setTable, UNHURRIED } from '../../test/support/table.ts';

test('a stalled spectator is dropped while the table plays on, and then resyncs', async () => {
  const server = await serve({ metrics: true, limits: { ...UNHURRIED, textLength: 50_000 } });
  const { gm, ana, spectator, keys, open, room } = await setTable(server.url);
  const keen = connect(room.links.spectator);
  onTestFinished(() => keen.close());
  await keen.until();
  const metrics = async () => (await server.call('metrics')).text();

  const line = spectator.socket.io.engine.transport.ws;
  line.pause();
  let last;
  while (!(await metrics()).includes('open_stakes_slow_readers_total 1')) {
    for (let n = 0; n < 20; n++) last = await ana.play(say('W'.repeat(50_000)));
  }
  await gm.until(() => gm.entries.at(-1)?.id === last);
  await keen.until(({ feed, presence }) => feed.at(-1)?.id === last && presence.watching === 1);

  line.resume();
  expect(await spectator.closedWith()).toBeUndefined();
  expect(spectator.entries.length).toBeLessThan(gm.entries.length);
  const [snapshot] = (await open(keys.spectator)).ofType('snapshot');
  expect(snapshot.feed.entries.at(-1).id).toBe(last);
  expect(await metrics()).toContain('open_stakes_slow_readers_total 1');
});

test('a socket that shows no key is dropped, and one with a key is kept', async () => {
  const { url } = await serve({ limits: { handshakeSeconds: 1 } });
  const { ana } = await setTable(url);
  const idler = new Manager(url, { transports: ['websocket'], reconnection: false });
  await once(idler, 'open');
  const [reason] = await once(idler, 'close');
  expect(reason).toBe('transport close');
  expect(await ana.send(say('Hi'))).toMatchObject({ status: 'done' });
});

test('a socket that leaves its room, or shakes hands twice, loses its transport', async () => {
  const { url } = await serve();
  const { ana, bruno } = await setTable(url);
  const engines = [ana, bruno].map(({ socket }) => socket.io.engine);
  const closed = Promise.all(engines.map((engine) => once(engine, 'close')));
  engines[0].write('1');
  engines[1].write('0{"version":1}');
  expect((await closed).map(([reason]) => reason)).toEqual(['transport close', 'transport close']);
});

test('a resync brings a snapshot, and a flood of them a dropped connection', async () => {
  const { spectator, ana } = await setTable((await serve({ clock: new ManualClock() })).url);
  await ana.play(say('Hi'));
  spectator.socket.emit('resync');
  await spectator.socket.emitWithAck('probe');
  await spectator.until(() => spectator.ofType('snapshot').length === 2);
  expect(spectator.ofType('snapshot')[1].feed.entries.at(-1).body.text).toBe('Hi');

  for (let n = 0; n < 100; n++) spectator.socket.emit('resync');
  expect(await spectator.closedWith()).toBeUndefined();
  expect(spectator.ofType('snapshot').length).toBeLessThanOrEqual(11);
});

test('long-polling carries the same messages', async () => {
  const { url } = await serve();
  const { ana, keys, open } = await setTable(url);
  const polling = await open(keys.bruno, url, { transports: ['polling'] });
  await polling.play(say('李雷 🎲 \u001e'));
  await ana.until(() => ana.entries.length === 1);
  expect(polling.entries).toEqual(ana.entries);
});

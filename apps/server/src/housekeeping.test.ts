import { expect, test } from 'vitest';
import { ABANDONED_MS, HOUSEKEEPING_MS } from './housekeeping.ts';
import { IDLE_MS } from './rooms/rooms.ts';
import { Wire } from '../test/support/index.ts';
import { ManualClock } from '../test/support/manual-clock.ts';
import { serve, setTable } from '../test/support/table.ts';

const DAY_MS = 24 * 60 * 60_000;
const patiently = { timeout: 30_000 };

const idsIn = async ({ db }) =>
  (await db.selectFrom('rooms').select('id').execute()).map(({ id }) => id).sort();

test('an idle room leaves memory and stays on disk', async () => {
  const clock = new ManualClock();
  const server = await serve({ clock });
  const { room: busy } = await setTable(server.url);
  const idle = await server.createRoom();
  const { key } = await server.joinRoom(idle, 'Ana');

  clock.advance(IDLE_MS - 1);
  expect(server.rooms.loadedIds).toEqual([busy.id, idle.id]);
  clock.advance(1000 * DAY_MS);
  expect(server.rooms.loadedIds).toEqual([busy.id]);
  const ana = await Wire.open(server.url, idle.id, key);
  expect(ana.view.seats.map(({ name }) => name)).toEqual(['GM', 'Ana']);
});

test('a half-made room is swept, and no other room expires unasked', async () => {
  const clock = new ManualClock();
  const { store, createRoom } = await serve({ clock });
  const old = await createRoom();
  await store.beginHidden('abandoned');
  const slow = await store.beginHidden('slow');
  clock.advance(ABANDONED_MS - HOUSEKEEPING_MS);
  await slow.addEntries([]);
  clock.advance(2 * HOUSEKEEPING_MS);
  await expect.poll(() => idsIn(store), patiently).toEqual([old.id, 'slow'].sort());
  clock.advance(1000 * DAY_MS);
  await expect.poll(() => idsIn(store), patiently).toEqual([old.id]);
});

test('where the host asks for it, a room that nobody opens expires', async () => {
  const clock = new ManualClock();
  const { url, store, createRoom } = await serve({ clock, expireDays: 30 });
  await createRoom();
  const { room: inUse } = await setTable(url);
  clock.advance(2 * DAY_MS);
  const younger = await createRoom();
  clock.advance(29 * DAY_MS);
  await expect.poll(() => idsIn(store), patiently).toEqual([inUse.id, younger.id].sort());
});

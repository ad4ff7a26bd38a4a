import { LUCREZIA } from '@open-stakes/rules/testing';
import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { PRESENCE_LIFE_MS } from '../../src/rooms/presence.ts';
import { ROUND_MS } from '../../src/rooms/rooms.ts';
import { Crowd } from '../support/crowd.ts';
import { onPostgres, ownPostgres } from '../support/index.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { UNHURRIED_ENV, useCli } from '../support/process.ts';
import { PICTURE, problemOf, roll, say, serve, setTable, UNHURRIED } from '../support/table.ts';

const cli = useCli();
const patiently = { timeout: 60_000 };
const presenceOf = (wire) => wire.ofType('presence').at(-1);

onPostgres((postgres) => {
  /** They start together on an empty database, and so race to create its tables. */
  async function twoNodes(options = {}) {
    const databaseUrl = await postgres().newDatabase();
    const start = () => serve({ databaseUrl, ...options });
    const [near, far] = await Promise.all([start(), start()]);
    return { near, far, ...(await setTable(near.url, far.url)) };
  }

  test('play, whispers, presence, images, removal, new links and deletion cross nodes', async () => {
    // With its clock stopped, a node hears of nothing except by signals.
    const clock = new ManualClock();
    const { near, far, room, keys, gm, ana, bruno, spectator, open, settle } = await twoNodes({
      clock,
    });
    await Promise.all([ana.play(roll()), bruno.play(roll())]);
    await ana.play({ type: 'talk.whisper', to: [bruno.seat], text: 'Psst' });
    await gm.play({ type: 'talk.remove', entry: await bruno.play(say('Oops')) });
    await settle();
    expect(bruno.view).toEqual(ana.view);
    expect(bruno.entries.map(({ id }) => id)).toEqual(ana.entries.map(({ id }) => id));
    expect(spectator.ofType('update').flatMap(({ marks }) => marks ?? [])).toHaveLength(1);
    expect(JSON.stringify(spectator.messages)).not.toContain('Psst');

    function counts() {
      clock.advance(10);
      return [gm, bruno].map(presenceOf).map((seen) => [seen?.online.length, seen?.watching]);
    }
    await expect.poll(counts, { ...patiently, interval: 10 }).toEqual([
      [3, 1],
      [3, 1],
    ]);

    const uploaded = await near.call(`api/rooms/${room.id}/images`, {
      key: keys.gm,
      method: 'POST',
      body: PICTURE,
    });
    const { image } = await uploaded.json();
    const fetchImage = () => far.call(`api/rooms/${room.id}/images/${image}`, { key: keys.bruno });
    expect((await fetchImage()).status).toBe(404);
    await gm.play({ type: 'scene.start', plan: { game: 'tic', picture: image } });
    expect(Buffer.from(await (await fetchImage()).arrayBuffer())).toEqual(PICTURE);

    await gm.play({ type: 'seat.remove', seat: bruno.seat });
    await gm.play({ type: 'room.replaceLink', link: 'spectator' });
    expect([await bruno.closedWith(), await spectator.closedWith()]).toEqual([
      'removed',
      'bad-key',
    ]);
    const newcomer = await open(gm.view.gm.links.spectator, far.url);
    await near.rooms.delete(room.id);
    expect(await newcomer.closedWith()).toBe('no-room');
  });

  test('a node that hears no signals catches up before it refuses or admits, and on a timer', async () => {
    const clock = new ManualClock();
    const { far, gm, bruno, spectator, keys, open } = await twoNodes({ clock });
    vi.spyOn(far.rooms, 'hear').mockReturnValue();

    await gm.play({ type: 'seat.setRole', seat: bruno.seat, role: 'gm' });
    expect(await bruno.send({ type: 'room.rename', title: 'Ours' })).toEqual({ status: 'done' });
    await gm.play({ type: 'room.replaceLink', link: 'spectator' });
    await expect(open(keys.spectator, far.url)).rejects.toMatchObject({ code: 'bad-key' });
    expect(await spectator.closedWith()).toBe('bad-key');

    const id = await gm.play(say('Anyone there?'));
    clock.advance(ROUND_MS);
    await bruno.until(() => bruno.entries.at(-1)?.id === id);
  });

  test("a silent node's people drop out of presence", async () => {
    const clock = new ManualClock();
    const { near, gm } = await twoNodes({ clock });
    const onlineAfter = (milliseconds) => () => {
      clock.advance(milliseconds);
      return presenceOf(gm)?.online.length;
    };
    await expect.poll(onlineAfter(100), patiently).toBe(3);
    vi.spyOn(near.rooms, 'hear').mockReturnValue();
    clock.advance(PRESENCE_LIFE_MS);
    await expect.poll(onlineAfter(100), patiently).toBe(2);
  });

  test('a node that is never idle does not shut a slower one out of the room', async () => {
    const { near, far, room, bruno } = await twoNodes({ limits: UNHURRIED });
    const { db } = far.store;
    const commit = far.store.commit.bind(far.store);
    vi.spyOn(far.store, 'commit').mockImplementation(async (step) => {
      await sql`select pg_sleep(0.03)`.execute(db);
      return commit(step);
    });
    const crowd = new Crowd(room);
    await Promise.all([crowd.seat(near), crowd.seat(near)]);
    await crowd.progress(5);

    expect(
      await bruno.send({ type: 'cast.create', name: 'Bruno', spread: LUCREZIA }),
    ).toMatchObject({ status: 'done' });
    expect(await far.joinRoom(room, 'Cleo')).toMatchObject({ seat: expect.any(String) });
    await crowd.verify(far);
  });

  test('one room on two nodes loses nothing when a node is killed and the database restarts', async () => {
    const database = await ownPostgres();
    const env = { ...UNHURRIED_ENV, DATABASE_URL: await database.newDatabase() };
    const nodes = await Promise.all([cli.start(env), cli.start(env)]);
    const crowd = new Crowd(await nodes[0].createRoom());
    for (const node of [...nodes, ...nodes]) await crowd.seat(node);
    const wakeAll = () => crowd.clients.forEach((client) => client.wake());
    await crowd.progress(10);

    await nodes[1].kill();
    await crowd.progress(10, [crowd.clients[0], crowd.clients[2]]);
    nodes[1] = await cli.start({ ...env, PORT: nodes[1].port });
    wakeAll();
    await crowd.progress(10);

    const readiness = () =>
      Promise.all(nodes.map(async ({ call }) => (await call('readyz')).status));
    await database.halt();
    await expect.poll(readiness, patiently).toEqual([503, 503]);
    const refusal = await problemOf(nodes[0].call('api/rooms', { json: {} }));
    expect(refusal).toMatchObject({ status: 503, code: 'unavailable' });
    await database.start();
    await expect.poll(readiness, patiently).toEqual([200, 200]);
    await crowd.progress(10);
    await crowd.verify(nodes[1]);
  });
});

import { FEED_PAGE_SIZE } from '@open-stakes/protocol';
import { expect, test } from 'vitest';
import { DONE, isOnline, open, reaches, said, say, setTable } from '../testing/table.ts';
import { FEED_WINDOW } from './feed.ts';

async function chatter(client, count: number, from = 0): Promise<string[]> {
  const texts = Array.from({ length: count }, (_, index) => `Line ${from + index}`);
  await Promise.all(texts.map((text) => client.send(say(text))));
  return texts;
}

test('only what happens live is announced as arriving', async () => {
  const { gm, links } = await setTable();
  await chatter(gm, FEED_PAGE_SIZE + 1);
  const spectator = await open(links.spectator);
  const announced = [];
  spectator.subscribe((_state, arrived) => announced.push(...arrived));

  await spectator.loadOlder();
  await gm.send(say('Live'));
  await spectator.until(() => said(spectator).includes('Live'));
  expect(announced.map(({ body }) => body.text)).toEqual(['Live']);
});

test('the feed is bounded, and pages back to its start', async () => {
  const { gm } = await setTable();
  const texts = await chatter(gm, FEED_WINDOW + 60);
  expect(said(gm)).toEqual(texts.slice(-FEED_WINDOW));

  await Promise.all([gm.loadOlder(), gm.loadOlder()]);
  expect(gm.state.room.feed).toHaveLength(FEED_WINDOW + FEED_PAGE_SIZE);
  await gm.loadOlder();
  expect(said(gm)).toEqual(texts);
  expect(gm.state.room.hasOlder).toBe(false);
});

test('a change to an entry that is too old to be held is counted, and no other', async () => {
  const { gm, links } = await setTable();
  await chatter(gm, FEED_PAGE_SIZE + 1);
  const spectator = await open(links.spectator);
  const remove = (text) => {
    const { id } = gm.state.room.feed.find(({ body }) => body.text === text);
    return gm.send({ type: 'talk.remove', entry: id });
  };
  await remove('Line 0');
  await remove('Line 9');
  await spectator.until(() => !said(spectator).includes('Line 9'));
  expect(spectator.state.room.olderChanges).toBe(1);
});

test('history outlasts a short gap, less what was removed during it', async () => {
  const { gm, seatLink } = await setTable();
  const player = await open(seatLink);
  const before = await chatter(gm, 120);
  await player.until(() => said(player).length === 120);

  player.meddler.goOffline();
  const { id } = gm.state.room.feed.find(({ body }) => body.text === 'Line 0');
  expect(await gm.send({ type: 'talk.remove', entry: id })).toMatchObject(DONE);
  const during = await chatter(gm, 5, 120);
  player.meddler.goOnline();

  await player.until(() => !said(player).includes('Line 0'));
  expect(said(player)).toEqual([...before.slice(1), ...during]);
});

test('after a long gap the feed starts afresh, with no hole in it', async () => {
  const { gm, seatLink } = await setTable();
  const player = await open(seatLink);
  player.meddler.goOffline();
  const during = await chatter(gm, FEED_PAGE_SIZE + 10);
  player.meddler.goOnline();
  await reaches(player, isOnline);
  expect(said(player)).toEqual(during.slice(-FEED_PAGE_SIZE));
  expect(player.state.room.hasOlder).toBe(true);
});

test('a message removed or edited while its page is on the way stays so', async () => {
  const { gm, seatLink } = await setTable();
  const texts = await chatter(gm, FEED_PAGE_SIZE + 2);
  const player = await open(seatLink);
  player.meddler.read = async (page) => {
    const { id } = gm.state.room.feed.find(({ body }) => body.text === 'Line 0');
    await gm.send({ type: 'talk.remove', entry: id });
    const edited = gm.state.room.feed.find(({ body }) => body.text === 'Line 1');
    await gm.send({ type: 'talk.edit', entry: edited.id, text: 'Line one' });
    await player.send(say('After'));
    return page;
  };
  await player.loadOlder();
  expect(said(player)).toEqual(['Line one', ...texts.slice(2), 'After']);
});

test('a GM who is made a player keeps nothing that only GMs may read', async () => {
  const { gm, seatLink } = await setTable();
  const deputy = await open(seatLink);
  const { seat } = deputy.state.room;
  await gm.send({ type: 'seat.setRole', seat, role: 'gm' });
  const { created: scene } = await gm.send({ type: 'scene.start', plan: { game: 'tic' } });
  await gm.send({ type: 'scene.edit', scene, notes: 'The butler did it' });
  await gm.send({ type: 'undo', step: gm.state.room.view.gm.undo.step });
  await chatter(gm, FEED_PAGE_SIZE);
  await deputy.until(({ feed }) => feed.some(({ body }) => body.kind === 'undo.undone'));

  await gm.send({ type: 'seat.setRole', seat, role: 'player' });
  const { view, feed } = await deputy.until(({ audience }) => audience === 'player');
  expect(view.gm).toBeNull();
  expect(feed.map(({ body }) => body.kind)).not.toContain('undo.undone');
});

test('a patch that does not fit brings a fresh snapshot', async () => {
  const { gm } = await setTable();
  const patch = [{ op: 'add', path: '/no/such/place', value: 1 }];
  gm.meddler.hear = (message) => (message.type === 'update' ? { ...message, patch } : message);
  await gm.send({ type: 'room.rename', title: 'Mended' });
  expect(gm.state.room.view.title).toBe('Mended');
});

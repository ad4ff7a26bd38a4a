import { expect, onTestFinished, test } from 'vitest';
import { stroke, token, until } from '../../../../apps/server/test/support/board.ts';
import { open, reaches, setTable } from '../testing/table.ts';
import { BoardWatch } from './watch-board.ts';

const isReady = ({ status }) => status === 'ready';

async function boardTable() {
  const { gm, seatLink } = await setTable();
  const create = async (command) => (await gm.send(command)).created;
  const board = await create({ type: 'board.open' });
  const player = await open(seatLink);
  function watchAs(client) {
    const watch = new BoardWatch(client, board, client.meddler.platform);
    onTestFinished(() => watch.close());
    return watch;
  }
  return { gm, player, board, create, watchAs };
}

test('nothing of a board is fetched until it is watched, and then only once', async () => {
  const { player, board, create, watchAs } = await boardTable();
  await create(stroke(board));
  expect(player.meddler.requests).toEqual([]);
  const watch = watchAs(player);
  await until(watch, isReady);
  await create(stroke(board));
  await until(watch, ({ items }) => items.size === 2);
  expect(player.meddler.requests).toHaveLength(1);
});

test('what changes while the answer is on its way is not undone by it', async () => {
  const { gm, player, board, create, watchAs } = await boardTable();
  const [kept, erased] = [await create(stroke(board)), await create(stroke(board))];
  let added: string;
  player.meddler.read = async (body) => {
    await gm.send({ type: 'board.erase', board, items: [erased] });
    added = await create(stroke(board));
    await until(watch, ({ items }) => items.has(added));
    return body;
  };
  const watch = watchAs(player);
  await until(watch, isReady);
  expect(new Set(watch.state.items.keys())).toEqual(new Set([kept, added]));
});

test('a fetch that fails is tried again', async () => {
  const { player, board, create, watchAs } = await boardTable();
  await create(stroke(board));
  player.meddler.read = (body) => (player.meddler.requests.length === 1 ? body.slice(0, 20) : body);
  const watch = watchAs(player);
  await until(watch, isReady);
  expect([watch.state.items.size, player.meddler.requests.length]).toEqual([1, 2]);
});

test('a co-GM who is made a player again loses the hidden tokens at once', async () => {
  const { gm, player, board, create, watchAs } = await boardTable();
  const { seat } = player.state.room;
  await create(token(board, 'Lurker', { hidden: true }));
  const watch = watchAs(player);
  await gm.send({ type: 'seat.setRole', seat, role: 'gm' });
  await until(watch, ({ items }) => items.size === 1);

  const asPlayer = [];
  watch.subscribe(({ items }) => player.state.room.view.gm ?? asPlayer.push(...items));
  await gm.send({ type: 'seat.setRole', seat, role: 'player' });
  await reaches(player, ({ room }) => room.audience === 'player');
  await until(watch, isReady);
  expect(asPlayer).toEqual([]);
});

test('a drag that is called off can be seen to go back', async () => {
  const { gm, player, board, create, watchAs } = await boardTable();
  const guard = await create(token(board, 'Guard'));
  const [own, other] = [watchAs(gm), watchAs(player)];
  own.drag(guard, 900, 900);
  await until(other, ({ drags }) => drags.has(guard));
  own.letGo({ x: 5, y: 6 });
  await until(other, ({ drags }) => drags.get(guard)?.x !== 900);
  expect(other.state.drags.get(guard)).toMatchObject({ x: 5, y: 6 });
});

test('a drag that is called off lapses, and a ping without a connection says so', async () => {
  const { gm, player, board, create, watchAs } = await boardTable();
  const guard = await create(token(board, 'Guard'));
  const [own, other] = [watchAs(gm), watchAs(player)];
  own.drag(guard, 10, 10);
  own.letGo();
  await until(other, ({ drags }) => drags.has(guard));
  player.meddler.ringTimers();
  expect(other.state.drags.size).toBe(0);

  player.meddler.goOffline();
  const pinging = other.ping(0, 0);
  player.meddler.ringTimers();
  expect(await pinging).toMatchObject({ code: 'unavailable' });
});

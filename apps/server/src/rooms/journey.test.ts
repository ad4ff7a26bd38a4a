import { receiptFault } from '@open-stakes/rules';
import { expect, test, vi } from 'vitest';
import { newCommandId, newSeatKey, onEachStore } from '../../test/support/index.ts';
import { scratchFolder } from '../../test/support/process.ts';
import { allRows } from '../../test/support/stored.ts';
import { createCharacter, linesOf, roll, say, serve, setTable } from '../../test/support/table.ts';

onEachStore((newStore) => {
  test('everyone gets a command as numbered updates, the sender before its answer', async () => {
    const { url } = await serve(await newStore());
    const { ana, bruno, gm, spectator, keys, open, settle, get } = await setTable(url);

    const seenAtAnswer = await new Promise((resolve) => {
      const envelope = ana.envelope(createCharacter('Lucrezia'));
      ana.socket.emit('command', envelope, () => resolve(ana.view.game.characters.length));
    });
    expect(seenAtAnswer).toBe(1);
    await ana.play(roll('2d6'));
    await settle();

    const receipts = await linesOf(get('/receipts', keys.player));
    expect(receipts.map(receiptFault)).toEqual([null]);
    const keyed = [
      [gm, keys.gm],
      [bruno, keys.bruno],
      [spectator, keys.spectator],
    ];
    for (const [wire, key] of keyed) {
      expect(wire.ofType('update').map(({ n }) => n)).toEqual([1, 2, 3]);
      expect(wire.entries.flatMap(({ receipt }) => receipt ?? [])).toEqual(receipts);
      const [latecomer] = (await open(key)).ofType('snapshot');
      expect(latecomer).toMatchObject({ n: 3, view: wire.view });
      expect(latecomer.feed.entries.slice(-3)).toEqual(wire.entries);
    }
  });

  test('a command takes effect once through resends and a restart', async () => {
    const place = { ...(await newStore()), dataDir: scratchFolder() };
    const first = await serve(place);
    const { ana, bruno, keys, open } = await setTable(first.url);
    const envelopes = [ana.envelope(createCharacter('Lucrezia')), ana.envelope(roll())];
    const sendAll = (wire) => Promise.all(envelopes.map((envelope) => wire.emit(envelope)));

    const [answers, repeats] = await Promise.all([sendAll(ana), sendAll(ana)]);
    expect(answers).toMatchObject([
      { status: 'done', created: expect.any(String) },
      { status: 'done' },
    ]);
    expect(repeats).toEqual(answers);
    expect(ana.entries).toHaveLength(2);
    expect(await bruno.emit(envelopes[0])).toMatchObject({ status: 'refused', code: 'invalid' });

    await first.stop();
    const back = await open(keys.ana, (await serve(place)).url);
    expect(await sendAll(back)).toEqual(answers);
    expect(back.view).toEqual(ana.view);
    expect(back.entries).toEqual([]);
    expect(await back.send(roll())).toEqual({ status: 'done' });
  });

  test.each(['before', 'after'])(
    'a commit that fails %s it is stored is shown only once it is known to be',
    async (when) => {
      const { url, store } = await serve(await newStore());
      const { ana, bruno, settle } = await setTable(url);
      const commit = store.commit.bind(store);
      vi.spyOn(store, 'commit').mockImplementationOnce(async (step) => {
        if (when === 'after') await commit(step);
        throw new Error('The connection broke');
      });
      const envelope = ana.envelope(roll());

      expect(await ana.emit(envelope)).toMatchObject({ status: 'unavailable' });
      expect(ana.entries).toEqual([]);
      expect(await ana.emit(envelope)).toEqual({ status: 'done' });
      expect(ana.entries).toHaveLength(1);
      await ana.play(roll());
      await settle();
      expect(bruno.entries.flatMap(({ receipt }) => receipt?.n ?? [])).toEqual([0, 1]);
    },
  );

  test('asking for a seat again with the same key gives the same seat', async () => {
    const { call, createRoom } = await serve(await newStore());
    const { id, keys } = await createRoom();
    const json = { name: 'Sam', key: newSeatKey() };
    const ask = async () =>
      (await call(`api/rooms/${id}/seats`, { key: keys.player, json })).json();

    const [first, second] = await Promise.all([ask(), ask()]);
    expect(first.seat).toMatch(/^p/);
    expect(second).toEqual(first);
  });
});

test('a double tap on Roll is one roll, and the refusal uses no seed', async () => {
  const newSeed = vi.fn(() => newCommandId().padEnd(64, '0'));
  const { ana } = await setTable((await serve({ newSeed })).url);
  newSeed.mockClear();

  const answers = await Promise.all([ana.send(roll()), ana.send(roll())]);
  expect(answers).toMatchObject([{ status: 'done' }, { status: 'refused', code: 'stale-dice' }]);
  expect(newSeed.mock.calls).toEqual([[ana.seat]]);
});

test('an exception refuses its one command, and is logged without secrets', async () => {
  const newSeed = vi.fn(() => newCommandId().padEnd(64, '0'));
  const { url, store, logLines } = await serve({ newSeed });
  const { ana, keys } = await setTable(url);
  const before = await allRows(store.db);
  newSeed.mockImplementationOnce(() => {
    throw Object.assign(new Error(`No luck for ${keys.ana}`), { detail: 'My secret plan' });
  });

  expect(await ana.send(roll())).toMatchObject({ status: 'refused', code: 'internal' });
  expect(await allRows(store.db)).toEqual(before);
  expect(await ana.send(roll())).toEqual({ status: 'done' });
  expect(logLines.join()).toContain('No luck for');
  expect(logLines.join()).not.toMatch(new RegExp(`${keys.ana}|secret plan`));
});

test('a change that lands while a client is loading reaches it exactly once', async () => {
  const { url } = await serve();
  const { ana, keys, open } = await setTable(url);
  const texts = Array.from({ length: 30 }, (_, n) => `Line ${n}`);
  const arriving = [];
  for (const text of texts) {
    arriving.push(open(arriving.length % 2 ? keys.bruno : keys.spectator));
    await ana.play(say(text));
  }
  for (const wire of await Promise.all(arriving)) {
    const seen = () => [...wire.ofType('snapshot')[0].feed.entries, ...wire.entries];
    await wire.until(() => seen().at(-1).body.text === texts.at(-1));
    expect(seen().flatMap(({ body }) => body.text ?? [])).toEqual(texts);
  }
});

test('a seat with two tabs is one person, who stays online until both close', async () => {
  const { ana, bruno, gm, spectator, keys, open } = await setTable((await serve()).url);
  const latest = () => gm.ofType('presence').at(-1);
  const secondTab = await open(keys.ana);
  ana.close();
  spectator.close();
  await gm.until(() => latest()?.watching === 0 && latest().online.length === 3);
  expect(latest().online.toSorted()).toEqual([gm.seat, ana.seat, bruno.seat].sort());

  secondTab.close();
  await gm.until(() => !latest().online.includes(ana.seat));
  expect(latest().online).toHaveLength(2);
});

test('nothing that is stored says who played the X-card', async () => {
  const { url, store, logLines } = await serve();
  const { ana, gm } = await setTable(url);
  const mentions = async () => JSON.stringify(await allRows(store.db)).split(ana.seat).length;
  const before = await mentions();
  const envelope = ana.envelope({ type: 'safety.pause' });

  expect(await ana.emit(envelope)).toEqual({ status: 'done' });
  expect(await ana.emit(envelope)).toEqual({ status: 'done' });
  await gm.until(() => gm.view.safety.paused);
  expect(await mentions()).toBe(before);
  expect(JSON.stringify(gm.ofType('update'))).not.toContain(ana.seat);
  expect(logLines).toEqual([]);
});

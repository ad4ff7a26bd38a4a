import { expect, onTestFinished, test } from 'vitest';
import { rmSync } from 'node:fs';
import { onEachStore } from './support/each-store.ts';
import { allRows, folderHolds } from './support/stored.ts';
import { say, serve, setTable } from './support/table.ts';
import { tempFolder } from './support/test-server.ts';

const edit = (entry, text) => ({ type: 'talk.edit', entry, text });
const textsOf = (entries) => entries.map(({ body }) => body.text ?? body.kind);
const numberedEdits = (wire) => textsOf(wire.ofType('update').flatMap(({ edits }) => edits ?? []));
const whisperedEdits = (wire) => textsOf(wire.ofType('edit').map(({ entry }) => entry));

onEachStore((newStore) => {
  /** On PostgreSQL, Bruno and the spectator are on a second node. */
  async function seated() {
    const { databaseUrl } = await newStore();
    const dataDir = tempFolder();
    onTestFinished(() => rmSync(dataDir, { recursive: true, force: true }));
    const server = await serve({ databaseUrl, dataDir });
    const far = databaseUrl ? await serve({ databaseUrl }) : server;
    return { server, dataDir, ...(await setTable(server.url, far.url)) };
  }

  test('an edit reaches those who had the message, and history, the recap and exports', async () => {
    const { server, gm, ana, bruno, spectator, keys, get, settle } = await seated();
    const message = await ana.play(say('Helo'));
    const whisper = await ana.play({ type: 'talk.whisper', to: [bruno.seat], text: 'Pst' });
    await settle();
    const heardByGm = gm.ofType('update').length;
    await ana.play(edit(whisper, 'Psst'));
    await ana.play(edit(message, 'Hello'));
    expect(await bruno.send(edit(message, 'Forged'))).toMatchObject({ code: 'forbidden' });
    await settle();

    const everyone = [gm, ana, bruno, spectator];
    expect(everyone.map(numberedEdits)).toEqual(Array(4).fill(['Hello']));
    expect(everyone.map(whisperedEdits)).toEqual([[], ['Psst'], ['Psst'], []]);
    expect(gm.ofType('update')).toHaveLength(heardByGm + 2);

    const { entries } = await (await get('/feed', keys.bruno)).json();
    expect(textsOf(entries.filter(({ editedAt }) => editedAt))).toEqual(['Hello', 'Psst']);
    expect(await (await get('/recap', keys.gm)).text()).toContain('Ana: Hello');

    await ana.play({ type: 'talk.remove', entry: await ana.play(say('Oops')) });
    const body = await (await get('/export', keys.gm)).text();
    const imported = await (await server.call('api/rooms/import', { method: 'POST', body })).json();
    const key = new URL(imported.links.gm).hash.slice(1);
    const again = await server.call(`api/rooms/${imported.room}/export`, { key });
    const { feed } = await again.json();
    expect(feed).toEqual(JSON.parse(body).feed);
    expect(feed.find(({ entry }) => entry.id === message).entry).toHaveProperty('editedAt');
    expect(feed.at(-1).entry.body).toEqual({ kind: 'talk.removed', byAuthor: true });
  });

  test('a removal erases every version from the database and the data folder', async () => {
    const { server, dataDir, gm, ana, bruno } = await seated();
    const holdsDraft = async () =>
      folderHolds(dataDir, 'DRAFT') ||
      JSON.stringify(await allRows(server.store.db)).includes('DRAFT');

    for (const command of [
      say('DRAFT 1'),
      { type: 'talk.whisper', to: [bruno.seat], text: 'DRAFT' },
    ]) {
      const entry = await ana.play(command);
      await ana.play(edit(entry, 'DRAFT 2, which runs over several pages. '.repeat(99)));
      await ana.play(edit(entry, 'DRAFT 3'));
      expect(await holdsDraft()).toBe(true);
      await ana.play({ type: 'talk.remove', entry });
      expect(await holdsDraft()).toBe(false);
      expect(await ana.send(edit(entry, 'DRAFT 4'))).toMatchObject({ code: 'stale' });
    }
    const missing = { type: 'talk.remove', entry: 'msg0123456789abcd' };
    expect(await gm.send(missing)).toMatchObject({ status: 'refused', code: 'stale' });
  });
});

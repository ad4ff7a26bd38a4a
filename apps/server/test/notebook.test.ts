import { expect, test } from 'vitest';
import { imported, tableWithFiles } from './support/campaign.ts';
import { onEachStore, onPostgres } from './support/index.ts';
import { serve, setTable } from './support/table.ts';

onEachStore((newStore) => {
  test("a private handout's picture is its reader's until it is undone, even one that was once shown", async () => {
    const server = await serve(await newStore());
    const table = await tableWithFiles(server);
    const { gm, ana, keys } = table;
    const plan = { title: 'A map', picture: await table.upload() };
    const undo = () => gm.play({ type: 'undo', step: gm.view.gm.undo.step });
    async function whoSeesIt() {
      const seers = [];
      for (const who of ['ana', 'bruno', 'spectator']) {
        if ((await table.get(`/images/${plan.picture}`, keys[who])).ok) seers.push(who);
      }
      return seers;
    }

    const handout = await gm.play({ type: 'prep.saveHandout', plan });
    await gm.play({ type: 'handout.reveal', handout, plan });
    expect(await whoSeesIt()).toEqual(['ana', 'bruno', 'spectator']);
    await undo();
    await gm.play({ type: 'handout.give', to: [ana.seat], plan });
    expect(await whoSeesIt()).toEqual(['ana']);

    const copy = await imported(server, await table.text('/export'));
    expect(await copy.text('/feed')).toContain('A map');
    expect((await copy.get(`/images/${plan.picture}`, copy.keys.spectator)).status).toBe(404);

    await undo();
    expect(await whoSeesIt()).toEqual([]);
  });
});

onPostgres((postgres) => {
  test('of two saves of a page on two nodes, one lands and the other is told to read it first', async () => {
    const databaseUrl = await postgres().newDatabase();
    const [near, far] = [await serve({ databaseUrl }), await serve({ databaseUrl })];
    const { gm, ana, bruno, keys, get, settle } = await setTable(near.url, far.url);
    const writers = [ana, bruno];
    for (const { seat } of writers) await gm.play({ type: 'seat.setRole', seat, role: 'gm' });
    await settle();

    const save = { type: 'prep.saveNotes', item: 'lpage0001', title: 'Ideas', revision: 0 };
    const answers = await Promise.all(
      writers.map((wire) => wire.send({ ...save, text: wire.seat })),
    );
    expect(answers.map(({ status, code }) => code ?? status).sort()).toEqual(['done', 'stale']);
    const winner = writers[answers.findIndex(({ status }) => status === 'done')];
    const { pages } = await (await get('/prep', keys.gm)).json();
    expect(pages).toEqual([{ id: save.item, plan: { title: 'Ideas', text: winner.seat } }]);
  });
});

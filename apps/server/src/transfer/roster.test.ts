import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { imported, png, tableWithFiles } from '../../test/support/campaign.ts';
import { onEachStore, onPostgres, Wire } from '../../test/support/index.ts';
import { serve } from '../../test/support/table.ts';

const namesIn = ({ npcs }) => npcs.map(({ plan }) => plan.name);

/** A prepared scene in which one NPC waits off stage. The roster has another, whom it does not bring. */
async function withRoster(server) {
  const table = await tableWithFiles(server);
  const portrait = await table.upload(png('SECRET-face'));
  const secrets = { name: 'SECRET-name', line: 'SECRET-line', notes: 'SECRET-notes', portrait };
  const npc = await table.gm.play({ type: 'prep.saveNpc', plan: { ...secrets, stakes: 10 } });
  await table.gm.play({ type: 'prep.saveNpc', plan: { name: 'SECRET-other' } });
  const cast = [{ npc, name: secrets.name, hidden: true }];
  const scene = { plan: { game: 'tic', title: 'Mass' }, cast };
  const item = await table.gm.play({ type: 'prep.saveScene', ...scene });
  return { table, npc, portrait, scene, item };
}

onEachStore((newStore) => {
  test('an NPC is unknown on every route until they enter, and again once that is undone', async () => {
    const { table, npc, portrait, scene } = await withRoster(await serve(await newStore()));
    const reads = ['/feed', '/recap', '/chronicle', '/search?q=ECRET', '/previously?session=1'];
    async function markersSeen() {
      const paths = [...reads, '/prep', '/prep/export', '/export', `/images/${portrait}`];
      const keys = [table.keys.ana, table.keys.spectator];
      const texts = await Promise.all(
        keys.flatMap((key) => paths.map((path) => table.text(path, key))),
      );
      return [...new Set(texts.join().match(/SECRET-\w+/g))].sort();
    }

    await table.gm.play({ type: 'scene.start', ...scene });
    await table.settle();
    expect(await markersSeen()).toEqual([]);
    expect(JSON.stringify([table.ana.messages, table.spectator.messages])).not.toContain('SECRET');
    await table.gm.play({ type: 'npc.enter', npc });
    expect(await markersSeen()).toEqual(['SECRET-face', 'SECRET-line', 'SECRET-name']);
    await table.gm.play({ type: 'undo', step: table.gm.view.gm.undo.step });
    expect(await markersSeen()).toEqual([]);
  });

  test('an export brings the roster, with its marks and with whoever is off stage', async () => {
    const server = await serve(await newStore());
    const { table, npc, scene } = await withRoster(server);
    await table.gm.play({ type: 'npc.enter', npc });
    await table.gm.play({ type: 'tic.editNpc', npc, broken: { words: 4 } });
    await table.gm.play({ type: 'tic.removeNpc', npc });
    await table.gm.play({ type: 'scene.start', ...scene });

    const copy = await imported(server, await table.text('/export'));
    expect(await copy.text('/prep')).toBe(await table.text('/prep'));
    const gm = await copy.open(copy.keys.gm);
    expect(gm.view.gm.secrets.offStage).toEqual([npc]);
    await gm.play({ type: 'npc.enter', npc });
    expect(gm.view.game.tic.npcs).toMatchObject([{ id: npc, broken: { words: 4 } }]);
  });
});

onPostgres((postgres) => {
  test('an NPC who was changed on one node enters on another as they now are', async () => {
    const place = { databaseUrl: await postgres().newDatabase() };
    const [one, other] = [await serve(place), await serve(place)];
    const { table, npc } = await withRoster(one);
    const gm = await Wire.open(other.url, table.room.id, table.keys.gm);
    onTestFinished(() => gm.close());
    await table.gm.play({ type: 'prep.saveNpc', item: npc, plan: { name: 'Pope', dead: true } });
    await gm.play({ type: 'npc.enter', npc });
    expect(gm.view.game.tic.npcs).toMatchObject([{ name: 'Pope', tags: ['dead'] }]);
  });
});

test('the file of one scene brings its NPCs, who join a roster once', async () => {
  const server = await serve();
  const { table, item } = await withRoster(server);
  expect((await table.json('/prep?only=')).npcs).toEqual([]);
  const file = await table.text(`/prep/export?only=${item}`);
  const to = await tableWithFiles(server);
  expect(await (await to.post('/prep/import', file)).json()).toMatchObject({ scenes: 1, npcs: 1 });
  expect(await (await to.post('/prep/import', file)).json()).toMatchObject({
    scenes: 1,
    npcs: 0,
    alreadyInRoster: ['SECRET-name'],
  });

  const { scenes, npcs } = await to.json('/prep');
  expect(npcs).toMatchObject([{ plan: { name: 'SECRET-name', notes: 'SECRET-notes' } }]);
  expect(scenes.map(({ cast }) => cast[0].npc)).toEqual([npcs[0].id, npcs[0].id]);
  expect(await to.text(`/images/${npcs[0].plan.portrait}`)).toContain('SECRET-face');
});

/** A file of version 1, whose scene has two who share a name, and one who does not. */
function sample(name) {
  const path = new URL(`../../test/released/v1/${name}.json.gz`, import.meta.url);
  const file = JSON.parse(gunzipSync(readFileSync(path)).toString());
  file.scenes[0].plan.npcs = [
    { name: 'Roofer', stakes: 6 },
    { name: 'roofer' },
    { name: 'Sweep', stakes: 4 },
  ];
  return file;
}

/** Renames the Sweep, and gives who is on stage when their scene then starts. */
async function afterRenaming(gm, { scenes: [{ plan, cast }], npcs }) {
  const sweep = npcs.at(-1);
  await gm.play({ type: 'prep.saveNpc', item: sweep.id, plan: { ...sweep.plan, name: 'Marco' } });
  await gm.play({ type: 'scene.start', plan, cast });
  const present = gm.view.game.tic.npcs.filter(({ present }) => present);
  return present.map(({ name, stakes }) => `${name} d${stakes}`);
}

onEachStore((newStore) => {
  test('the NPCs of version 1 join the roster, and stay in their scenes when renamed', async () => {
    const server = await serve(await newStore());
    const onStage = ['Roofer d6', 'roofer (2) d8', 'Marco d4'];
    const table = await tableWithFiles(server);
    await table.post('/prep/import', JSON.stringify(sample('scenes')));
    const library = await table.json('/prep');
    expect(namesIn(library)).toEqual(['Roofer', 'Sweep']);
    expect(await afterRenaming(table.gm, library)).toEqual(onStage);

    const room = sample('room');
    const met = room.room.game.tic.npcs.map(({ name }) => name);
    expect(met).not.toEqual([]);
    room.room.game.ledger = room.room.game.ledger.filter(({ kind }) => kind !== 'bargain');
    const copy = await imported(server, JSON.stringify(room));
    const copied = JSON.parse(await copy.text('/prep'));
    expect(namesIn(copied)).toEqual([...met, 'Roofer', 'Sweep']);
    expect(await afterRenaming(await copy.open(copy.keys.gm), copied)).toEqual(onStage);
  });
});

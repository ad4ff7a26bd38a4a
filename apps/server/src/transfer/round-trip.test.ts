import { expect, test, vi } from 'vitest';
import { onEachStore } from '../../test/support/index.ts';
import { allRows, folderHolds } from '../../test/support/stored.ts';
import { linesOf, problemOf, roll, say, serve, UNHURRIED } from '../../test/support/table.ts';
import { exportRoom } from './export-room.ts';
import { campaign, imported, importInto, png } from '../../test/support/campaign.ts';

onEachStore((newStore) => {
  test('export, import on another server and export again gives the same room', async () => {
    const table = await campaign(await serve({ limits: UNHURRIED }));
    // More than one slice of entries and of receipts.
    for (let count = 0; count < 210; count++) await table.bruno.play(roll());
    const file = await table.text('/export');

    const copy = await imported(await serve(await newStore()), file);
    expect(await copy.text('/export')).toBe(file);
    expect(await copy.text('/recap')).toBe(await table.text('/recap'));
    expect(await copy.text('/prep')).toBe(await table.text('/prep'));
    expect(await copy.text('/receipts')).toBe(await table.text('/receipts'));
    expect(JSON.parse(file).receipts).toEqual(await linesOf(table.get('/receipts', table.keys.gm)));
  });

  test('an imported room has new keys, keeps its secrets and plays on', async () => {
    const server = await serve(await newStore());
    const table = await campaign(server);
    const copy = await imported(server, await table.text('/export'));
    for (const key of Object.values(table.keys)) expect((await copy.get('', key)).status).toBe(401);

    const gm = await copy.open(copy.keys.gm);
    expect(gm.view.game).toEqual(table.gm.view.game);
    const { pageTitles, chapters, played } = table.gm.view.gm.prep;
    expect(gm.view.gm.prep).toMatchObject({ pageTitles, chapters, played });
    expect(gm.view.gm.secrets).toEqual(table.gm.view.gm.secrets);
    expect(gm.view.seats).toMatchObject([{ role: 'gm', dice: { n: 0 } }]);
    expect(JSON.stringify(gm.messages)).toContain('SECRET-to-the-GM');

    const { key } = await server.joinRoom(copy, 'Cleo');
    const cleo = await copy.open(key);
    await cleo.play({ type: 'cast.claim', character: table.character });
    await cleo.play(roll());
    expect(JSON.stringify(cleo.messages)).not.toContain('SECRET');
    expect(await linesOf(copy.get('/receipts'))).toHaveLength(4);

    const map = await copy.get(`/images/${table.images.map}`, key);
    expect(Buffer.from(await map.arrayBuffer())).toEqual(png('a map'));
    expect((await copy.get(`/images/${table.images.scene}`, key)).status).toBe(404);
  });

  test('an export is the room at one moment, whatever is played while it is read', async () => {
    const server = await serve(await newStore());
    const table = await campaign(server);
    await table.gm.play({ type: 'ledger.add', text: 'About to be undone' });
    const before = await table.text('/export');
    const parts = exportRoom(server.store, await server.rooms.open(table.room.id), table.gm.seat);

    await table.gm.play({ type: 'undo', step: table.gm.view.gm.undo.step });
    await table.gm.play({ type: 'prep.saveScene', plan: { game: 'tic', title: 'Later' } });
    await table.ana.play(roll());

    let during = '';
    for await (const part of parts) during += part;
    expect(during).toBe(before);
  });

  test('a refused import leaves nothing behind, however far it got', async () => {
    const file = await (await campaign(await serve())).text('/export');
    const server = await serve(await newStore());
    const before = await allRows(server.store.db);
    expect((await importInto(server, file.slice(0, -10))).status).toBe(400);
    expect(await allRows(server.store.db)).toEqual(before);
  });

  test('the answer to a deletion is true, whatever the store reports', async () => {
    const server = await serve(await newStore());
    const table = await campaign(server);
    const remove = () => table.call('', table.keys.gm, { method: 'DELETE' });
    const reallyHide = server.store.hide.bind(server.store);
    const hide = vi.spyOn(server.store, 'hide');

    hide.mockRejectedValueOnce(new Error('The disk is full'));
    expect((await problemOf(remove())).message).toMatch(/was not deleted/);
    await table.ana.play(roll());

    hide.mockImplementationOnce((room) => reallyHide(room).then(() => Promise.reject(new Error())));
    expect((await remove()).status).toBe(204);
    expect(await table.ana.closedWith()).toBe('no-room');
  });

  test('only the owner can delete a room, and then nothing of it is left', async () => {
    const server = await serve(await newStore());
    const before = await allRows(server.store.db);
    const table = await campaign(server);
    await table.gm.play({ type: 'seat.setRole', seat: table.bruno.seat, role: 'gm' });
    await table.bruno.play(say('I only help to run it.'));
    const remove = (key) => table.call('', key, { method: 'DELETE' });
    for (const who of ['bruno', 'ana', 'player', 'spectator']) {
      expect((await remove(table.keys[who])).status).toBe(403);
    }

    expect((await remove(table.keys.gm)).status).toBe(204);
    expect(await table.ana.closedWith()).toBe('no-room');
    expect(await problemOf(table.get('/export', table.keys.gm))).toMatchObject({ code: 'no-room' });
    expect(await allRows(server.store.db)).toEqual(before);
    expect(folderHolds(server.dataDir, 'SECRET')).toBe(false);
  });
});

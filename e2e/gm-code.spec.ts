import { openPanel } from './prep-helpers.ts';
import { expect, test } from './support/index.ts';

const FOR_GMS = /\/(GmDock|PipDesk|PrepPane|InviteDialog)-[^/]+\.js$/;

test('the GM’s code comes with the role, and then opens without a network', async ({ table }) => {
  const gm = await table.gmBot();
  const ana = await table.player('Ana');
  const gmFiles = async () => {
    const names = () => performance.getEntriesByType('resource').map(({ name }) => name);
    return (await ana.evaluate(names)).filter((name) => FOR_GMS.test(name));
  };
  expect(await gmFiles()).toEqual([]);

  const loading = new Set();
  ana.on('request', (request) => loading.add(request));
  ana.on('requestfinished', (request) => loading.delete(request));
  await gm.send({ type: 'seat.setRole', seat: (await ana.snapshot()).seat, role: 'gm' });
  await ana.button('Roll Stakes').waitFor();
  await expect.poll(gmFiles).toHaveLength(4);
  await expect.poll(() => loading.size).toBe(0);
  const files = await gmFiles();
  const placeOf = (part) => files.findIndex((name) => name.includes(part));
  expect(placeOf('GmDock'), 'the dice come first').toBeLessThan(placeOf('InviteDialog'));

  await ana.context().setOffline(true);
  await ana.button('Details of the cast').click();
  for (const name of ['New scene', 'Add an NPC', 'Edit Ana', 'Invite']) {
    await ana.button(name).first().click();
    await expect(ana.getByRole('dialog')).toBeVisible();
    await expect(ana.getByText('could not be loaded')).toHaveCount(0);
    await ana.keyboard.press('Escape');
  }
  await expect(await openPanel(ana, 'Table options')).toBeVisible();

  await test.step('the menu takes the focus back, and closes on Escape or a click elsewhere', async () => {
    await ana.keyboard.press('Escape');
    await expect(ana.button('Menu')).toBeFocused();
    for (const dismiss of [() => ana.keyboard.press('Escape'), () => ana.mouse.click(700, 300)]) {
      await ana.button('Menu').click();
      await expect(ana.button('All rooms')).toBeVisible();
      await dismiss();
      await expect(ana.button('All rooms')).toBeHidden();
    }
  });
});

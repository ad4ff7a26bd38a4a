import { d, expect, test, type Table } from './support/index.ts';

test.use({ scriptedDice: true });

/** Ana, in a browser, and Bruno have their pips, and the dangers are about to act. */
async function pipRound(table: Table) {
  const director = await table.gmBot();
  const ana = await table.player('Ana');
  await table.bot('Bruno');
  return { director, ana, gm: await table.gm(), ...(await startRound(director)) };
}

async function startRound(director) {
  const plan = { game: 'pips', dangers: [{ name: 'The storm' }] } as const;
  const scene = await director.send({ type: 'scene.start', plan });
  await director.send({ type: 'pips.callRoll', scene });
  for (const { id: character } of director.view.game.characters) {
    await director.send({ type: 'pips.roll', scene, character }, [d(6, 5), d(6, 4), d(6, 3)]);
    await director.send({ type: 'pips.deduct', scene, character });
  }
  const round = director.view.game.pips.scene.round.id;
  return { scene, round };
}

test('the words of an undone threat or action return to whoever wrote them', async ({ table }) => {
  const { ana, gm } = await pipRound(table);
  const attempt = gm.getByRole('textbox', { name: 'What it attempts' });
  await attempt.fill('It tears the sail');
  await gm.button('Play The storm').click();
  await expect(attempt).toBeHidden();
  await gm.button('Undo').click();
  await expect(attempt).toHaveValue('It tears the sail');

  await gm.button('Players act').click();
  const action = ana.getByRole('textbox', { name: 'What are you trying to do?' });
  await action.fill('I lash the rudder');
  await ana.button('Act').click();
  await ana.button('Take back').waitFor();
  await gm.button("Undo Ana's action").click();
  await expect(action).toHaveValue('I lash the rudder');
});

test('a dialog that play has closed does not come back when that is taken back', async ({
  table,
}) => {
  const { director, ana, gm, scene, round } = await pipRound(table);
  const dialog = gm.getByRole('dialog');
  await director.send({ type: 'pips.playersAct', round });

  await gm.button('Play for Ana').click();
  await dialog.waitFor();
  await ana.button('Act').click();
  await expect(dialog).toBeHidden();
  await ana.button('Take back').click();
  await gm.button('Play for Ana').waitFor();
  await expect(dialog).toBeHidden();

  await gm.button('End scene').click();
  await dialog.waitFor();
  await director.send({ type: 'scene.end', scene });
  await expect(dialog).toBeHidden();
  await gm.button('Undo').click();
  await gm.button('Play for Ana').waitFor();
  await expect(dialog).toBeHidden();
});

test('unsent words outlast an undone round, but not their scene', async ({ table }) => {
  const { director, ana, gm, scene, round } = await pipRound(table);
  const action = ana.getByRole('textbox', { name: 'What are you trying to do?' });
  await director.send({ type: 'pips.playersAct', round });
  await action.fill('I bar the cellar door');
  for (const { id: character } of director.view.game.characters) {
    await director.send({ type: 'pips.act', round, character });
  }

  const attempt = gm.getByRole('textbox', { name: 'What it attempts' });
  await gm.button('Next round').click();
  await attempt.fill('The stair gives way');
  await gm.button('Undo the start of round 2').click();
  await gm.button('Next round').click();
  await expect(attempt).toHaveValue('The stair gives way');
  await expect(action).toHaveValue('I bar the cellar door');

  await director.send({ type: 'scene.end', scene });
  await expect(action).toHaveValue('');
  await startRound(director);
  await expect(ana.getByPlaceholder('What will you try?')).toHaveValue('');
  await expect(attempt).toHaveValue('');
});

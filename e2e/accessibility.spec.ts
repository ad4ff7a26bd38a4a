import { useTheBoard } from './evening/board.ts';
import { openEveryDialog } from './evening/dialogs.ts';
import { Evening } from './evening/evening.ts';
import { playPips } from './evening/pips.ts';
import { playTic } from './evening/tic.ts';
import { axeFindings, layoutFindings } from './support/accessibility.ts';
import { expect, test } from './support/index.ts';

test.use({ scriptedDice: true });

async function look(moment, person, who) {
  const findings = [...(await axeFindings(person)), ...(await layoutFindings(person))];
  expect.soft(findings, `${who}: ${moment}`).toEqual([]);
}

// The narrowest phone, and a GM on a tablet, so that every control is measured for touch.
const devices = {
  gm: { phone: true, viewport: { width: 1280, height: 800 } },
  player: { phone: true, viewport: { width: 320, height: 568 } },
};

for (const [part, play] of [
  ['an evening of TIC', playTic],
  ['an evening of One Action per Pip', playPips],
  ['the room and its dialogs', openEveryDialog],
  ['the board', useTheBoard],
]) {
  test(`${part}: axe finds nothing in either theme, and every control fits a finger`, async ({
    table,
  }) => {
    // Axe runs twice for each screen, which on a busy machine comes close to the usual limit.
    test.slow();
    await play(await Evening.begin(table, { look, devices }));
  });
}

test('the way in: axe finds nothing in either theme, and every control fits a finger', async ({
  table,
  server,
}) => {
  const visitor = await table.visitor((await table.links()).player, devices.player);
  await visitor.getByRole('textbox', { name: 'Your name' }).fill('Ana');
  await look('joining', visitor, 'visitor');
  await visitor.button('Join').click();
  await visitor.button('Use these dice').waitFor();
  await look('taking dice', visitor, 'visitor');
  await visitor.goto(server.url);
  await visitor.getByText('Untitled table').waitFor();
  await look('home', visitor, 'visitor');
  await visitor.goto(`${server.url}r/nothing#here`);
  await visitor.getByRole('heading').waitFor();
  await look('a wrong link', visitor, 'visitor');
});

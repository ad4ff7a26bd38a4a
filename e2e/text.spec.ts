import { field } from './prep-helpers.ts';
import { axeFindings } from './support/accessibility.ts';
import { expect, test } from './support/index.ts';

const ADDRESS = 'https://example.org/d/1a-_Xy9_-Qz/edit';
const MAP = '+--+  +\n|| .  ||\n+--+--+';
const READ_ALOUD = `## The vault
It was ||the butler||, and *you* know it.

- [x] Keys
  - brass

| Door | Lock |
| --- | --: |
| North | 3 |

\`\`\`
${MAP}
\`\`\``;

test('one renderer draws chat and long text on every screen', async ({ table }) => {
  const gm = await table.gm();
  const bot = await table.gmBot();
  const ana = await table.player('Ana', { dice: false });
  const tv = await table.spectator();
  const overlay = await table.visitor((await table.links()).spectator.replace('#', '/overlay#'));
  const stage = ana.getByRole('region', { name: 'Stage' });

  await test.step('read-aloud text keeps its structure, and its spoiler', async () => {
    await bot.send({ type: 'scene.start', plan: { game: 'tic', readAloud: READ_ALOUD } });
    await expect(stage.getByRole('heading', { name: 'The vault' })).toBeVisible();
    await expect(stage.getByRole('listitem').getByRole('listitem')).toHaveText('brass');
    await expect(stage.getByRole('img', { name: 'Done' })).toBeVisible();
    await expect(stage.getByRole('cell', { name: '3' })).toHaveCSS('text-align', 'right');
    await expect(stage.locator('pre')).toHaveJSProperty('textContent', MAP);
    await expect(stage.locator('pre')).toHaveCSS('text-align', 'start');

    await ana.say('I say ||the butler|| too');
    await ana.say('/r d20 # to spot ||the butler||');
    for (const screen of [ana, tv, overlay]) {
      await expect(screen.getByRole('main')).toContainText('to spot');
      await expect(screen.entries('I say')).toContainText('I say Spoiler too');
      expect(await screen.content()).not.toContain('butler');
    }
    for (const screen of [tv, overlay]) await expect(screen.button('Spoiler')).toHaveCount(0);
    await expect(stage).toContainText('Ana rolls 1d20');
    await ana.button('Description of the scene').click();
    await stage.getByRole('button', { name: 'Spoiler' }).click();
    await expect(stage).toContainText('the butler, and you know it.');
    expect(await axeFindings(ana)).toEqual([]);
  });

  await test.step('links open in a new tab, and no picture is fetched', async () => {
    await ana.say(`${ADDRESS} ![x](https://example.org/a.png) [y](javascript:alert(1))`);
    const message = gm.entries(ADDRESS);
    await expect(message.getByRole('link')).toHaveText([ADDRESS, 'x']);
    await expect(message.getByRole('link').first()).toHaveAttribute('href', ADDRESS);
    await expect(message.getByRole('link').first()).toHaveAttribute('target', '_blank');
    await expect(message.locator('img')).toHaveCount(0);
  });

  await test.step('awkward text is drawn whole', async () => {
    for (const text of ['>'.repeat(4000), '**a_'.repeat(1000), 'one\vtwo']) await ana.say(text);
    await expect(tv.entries('>'.repeat(4000))).toHaveCount(1);
    await expect(tv.entries('onetwo').locator('br')).toHaveCount(1);
  });

  await test.step('an editor warns of a private comment, and takes it out', async () => {
    await gm.button('Prep').click();
    await gm.button('Prepare a scene').click();
    const readAloud = gm.getByRole('textbox', { name: 'Read-aloud text' });
    await readAloud.fill('Rain.%%she is lying%%');
    await expect(gm.getByRole('alert')).toHaveText('Players will see this comment:');
    await gm.button('Take it out').click();
    await expect(readAloud).toHaveValue('Rain.');
  });
});

test('until the parser can be fetched, text is shown as typed and keeps its spoiler', async ({
  table,
}) => {
  const gm = await table.gmBot();
  const ana = await table.player('Ana', { dice: false });
  await ana.waitForLoadState('networkidle');
  await ana.route('**/*', (route) => route.abort());
  await field(ana, 'Message').fill('Half a thought');
  await gm.send({ type: 'talk.narrate', text: 'It *was* ||the butler||.' });
  await expect(ana.locator('[data-announcer]')).toContainText('It *was* [spoiler].');
  await expect(ana.entries().last()).toContainText('It *was* [spoiler].');
  await expect(ana.getByText('Formatting could not be loaded')).toBeVisible();

  await ana.unroute('**/*');
  await expect(ana.entries().last().getByRole('emphasis')).toHaveText('was');
  await expect(field(ana, 'Message')).toHaveValue('Half a thought');
});

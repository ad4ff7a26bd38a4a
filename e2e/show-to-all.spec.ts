import { axeFindings } from './support/accessibility.ts';
import { Crowd, SIZES } from './support/crowd.ts';
import { expect, test, type Person } from './support/index.ts';
import { tower } from './support/paint.ts';
import { whyOutOfSight } from './support/sight.ts';

const LETTER = {
  title: 'The letter from the Dowager Marchioness of Saltmarsh',
  text: 'My dear Cardinal, the lamps will go out at midnight. Bring the ledger and tell nobody. If the bell rings twice, burn this and run for the river, where a boat will wait until dawn.',
};
const SCREENS = [
  ...Object.values(SIZES),
  // What a GM's panel leaves of a small phone when it names a whole cast.
  { width: 320, height: 490 },
  { width: 390, height: 844 },
  { width: 667, height: 375 },
  { width: 844, height: 390 },
];
const SMALLEST_PICTURE_PX = 56;

const heldUp = (screen: Person) => screen.getByRole('group', { name: /^Shown to/ });

async function showLetter({ director }: Crowd, picture: string) {
  const plan = { ...LETTER, picture };
  const handout = await director.send({ type: 'prep.saveHandout', plan });
  await director.send({ type: 'handout.reveal', handout, plan, spotlight: true });
}

test('a short handout is whole on a screen of any size, and the dice stay in sight', async ({
  table,
}) => {
  const crowd = await Crowd.gather(table);
  await crowd.ticScene();
  await showLetter(crowd, await crowd.upload(tower()));
  const [gm, player] = [await table.gm({ phone: true }), await crowd.player()];

  for (const [person, ...buttons] of [
    [player, 'Put aside', 'Violence', 'Declare'],
    [gm, 'Take it down', 'Roll Stakes'],
  ] as const) {
    const picture = heldUp(person).locator('img');
    const words = Object.values(LETTER).map((text) => heldUp(person).getByText(text));
    await picture.waitFor();
    for (const viewport of SCREENS) {
      await person.setViewportSize(viewport);
      // The page rearranges itself in the frame after a resize.
      await person.evaluate(() => new Promise(requestAnimationFrame));
      const where = `${viewport.width} × ${viewport.height}`;
      for (const part of [picture, ...words, ...buttons.map((name) => person.button(name))]) {
        expect.soft(await whyOutOfSight(part), `${where}: ${part}`).toBeNull();
      }
      const { width, height } = await picture.boundingBox();
      expect.soft(Math.min(width, height), where).toBeGreaterThan(SMALLEST_PICTURE_PX);
    }
  }

  await player.setViewportSize(SIZES['small phone']);
  expect(await axeFindings(player)).toEqual([]);
  await player.button('Put aside').click();
  await expect(heldUp(player)).toHaveCount(0);
});

test('a phone on another tab is led to what is shown, and keeps its message', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const picture = await crowd.upload(tower());
  const player = await crowd.player({ phone: true, viewport: SIZES['phone with its keyboard up'] });
  const message = player.getByRole('textbox', { name: 'Message' });
  const cue = player.button('Shown to all');
  await player.button('Feed').click();
  await message.fill('Wait for');

  await showLetter(crowd, picture);
  await expect(cue).toContainText(LETTER.title);
  await expect(player.button('Table')).toHaveAccessibleName(/something is shown/);
  await player.keyboard.type(' me');
  for (const part of [cue, message]) expect(await whyOutOfSight(part)).toBeNull();
  expect(await axeFindings(player)).toEqual([]);
  await cue.click();
  await expect(heldUp(player).getByText(LETTER.text)).toBeVisible();

  await player.button('Feed').click();
  await expect(message).toHaveValue('Wait for me');
  await expect(cue).toHaveCount(0);

  await player.button('Cast').click();
  await crowd.director.send({ type: 'spotlight.show', picture });
  await expect(cue.locator('img')).toBeVisible();
  await crowd.ticScene();
  await expect(cue).toHaveCount(0);
});

test('a TV says that a picture did not come, and fetches it again by itself', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const picture = await crowd.upload(tower());
  const { spectator } = await table.links();
  const tv = await table.visitor(spectator.replace('#', '/tv#'), { viewport: SIZES['full HD'] });
  const notice = heldUp(tv).getByText('The picture is not available.');
  await tv.route(`**/images/${picture}`, (route) => route.abort());

  await crowd.director.send({ type: 'spotlight.show', picture });
  await expect(notice).toBeInViewport({ ratio: 1 });

  await showLetter(crowd, picture);
  const words = heldUp(tv).getByText(LETTER.text);
  await expect(words).toBeVisible();
  await expect(notice).toBeVisible();
  const { x, width } = await words.boundingBox();
  expect(x + width / 2, 'the words have the middle').toBeCloseTo(SIZES['full HD'].width / 2, -1);

  await tv.unrouteAll();
  await expect(heldUp(tv).locator('img')).toBeInViewport({ ratio: 1 });
  await expect(notice).toHaveCount(0);
});

test('a TV without motion still reaches the end of a long handout', async ({ table }) => {
  const director = await table.gmBot();
  const tv = await table.visitor(undefined, {
    viewport: SIZES['full HD'],
    reducedMotion: 'reduce',
  });
  await tv.goto((await table.links()).spectator.replace('#', '/tv#'));
  const plan = {
    title: 'The will',
    text: `${'I leave the boat to nobody.\n\n'.repeat(40)}The end.`,
  };
  const handout = await director.send({ type: 'prep.saveHandout', plan });
  await director.send({ type: 'handout.reveal', handout, plan, spotlight: true });

  const end = heldUp(tv).getByText('The end.');
  await end.waitFor();
  await expect(end).not.toBeInViewport();
  await tv.locator('.page .words').evaluate((words) => {
    const [passing] = words.getAnimations();
    passing.pause();
    passing.currentTime = passing.effect.getTiming().duration * 0.9;
  });
  await expect(end).toBeInViewport();
});

test('the list of pictures says which one the table can see just now', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  await crowd.upload(tower());
  const gm = await table.gm();
  await gm.button('Prep').click();
  await gm.getByRole('radio', { name: 'Pictures' }).check();
  const cards = gm.getByRole('listitem', { name: /^Picture/ });
  const unshown = cards.filter({ hasText: 'Private' });

  await unshown.getByRole('button', { name: 'Show to all' }).click();
  await expect(heldUp(gm)).toBeVisible();
  await expect(unshown).toHaveCount(0);
  await gm.button('Stop showing').click();
  await expect(unshown).toHaveCount(1);
});

test('a table that is shown to all is whole on a phone', async ({ table }) => {
  const director = await table.gmBot();
  const ana = await table.player('Ana', { phone: true });
  const text = '| Item | Cost | Stock |\n| --- | --- | --- |\n| Rope | 2 gp | none |';
  const plan = { title: 'Prices', text };
  const handout = await director.send({ type: 'prep.saveHandout', plan });
  await director.send({ type: 'handout.reveal', handout, plan });
  await director.send({ type: 'spotlight.show', handout: director.view.game.props.handouts[0].id });
  const shown = ana.getByRole('group', { name: 'Shown to all' });
  await expect(shown.getByRole('cell', { name: 'none' })).toBeInViewport({ ratio: 0.99 });
});

import { axeFindings } from './support/accessibility.ts';
import { company } from './spectator-story.ts';
import { Crowd, SIZES } from './support/crowd.ts';
import { expect, test } from './support/index.ts';
import { scenery } from './support/paint.ts';

/** More than the feed gives in one page. */
const CHATTER = 50;

test.use({ scriptedDice: true, subPath: '/games' });

test('a finished scene replays its public moments from a link', async ({ table }) => {
  const { gm: gmBot, bruno, ...play } = await company(table);
  const scene = await play.openMasque();
  const call = await play.callStakes();
  await play.choose(call, 'words');
  await play.rollWords(call);
  await bruno.send({ type: 'talk.whisper', to: [gmBot.seat], text: 'SECRET whisper' });
  for (let line = 1; line <= CHATTER; line++) {
    await bruno.send({ type: 'talk.say', text: `Line ${line}` });
  }
  await gmBot.send({ type: 'scene.end', scene });
  const running = await play.openBroadside();
  const moments = CHATTER + 4;

  const gm = await table.gm();
  await gm.button('Menu').click();
  await gm.button('Replay a scene').click();
  await expect(gm.getByRole('dialog').getByRole('link')).toHaveText([/The Villanova Masque/]);
  await gm.button('Share').click();
  const link = await gm.getByRole('textbox', { name: 'Link to this replay' }).inputValue();
  expect(link).toBe((await table.links()).spectator.replace('#', `/scenes/${scene}#`));

  // The GM's own replay leaves out the whisper that the GM could read.
  await gm.getByRole('dialog').getByRole('link').click();
  await expect(gm.getByRole('slider')).toHaveAttribute('aria-valuetext', `1 of ${moments}`);
  expect(gm.url()).not.toContain('#');

  const friend = await table.visitor(undefined, { phone: true });
  await friend.clock.install();
  await friend.goto(link);
  const stage = friend.getByRole('region', { name: 'Stage' });
  await expect(stage).toContainText('Three hundred candles');
  await friend.button('Next').click();
  await expect(stage.getByRole('img', { name: 'd10 showing 9' })).toBeVisible();
  await friend.keyboard.press('ArrowRight');
  await expect(stage.getByRole('img', { name: /d10 showing 4/ })).toBeVisible();
  await expect(stage).toContainText(/I choose Words.*Failure/s);
  await expect(stage.getByRole('button', { name: 'Recomputed' })).toBeVisible();

  await friend.keyboard.press('End');
  await expect(stage).toContainText('The scene ends');
  await friend.keyboard.press('ArrowLeft');
  await expect(stage).toContainText(`Line ${CHATTER}`);

  await friend.keyboard.press('ArrowLeft');
  await friend.button('Play').click();
  await friend.clock.runFor(5000);
  await expect(stage).toContainText('The scene ends');
  await expect(friend.button('Play')).toBeVisible();
  expect(await axeFindings(friend)).toEqual([]);

  await friend.goto(link.replace(scene, 'nothing'));
  await expect(friend.getByRole('heading', { name: 'There is no such scene' })).toBeVisible();
  await friend.goto(link.replace(scene, running));
  await expect(friend.getByRole('heading', { name: 'still being played' })).toBeVisible();
  await gmBot.send({ type: 'scene.end', scene: running });
  await expect(stage).toContainText('Broadside at dawn');
});

test('a replay keeps a result until its die lands, and calls a player back to the table', async ({
  table,
}) => {
  const { gm, lucrezia, ...play } = await company(table);
  const scene = await play.openMasque();
  const call = await play.callStakes();
  await play.choose(call, 'words');
  await play.rollWords(call);
  const { id: entry } = lucrezia.room.feed.find(({ body }) => body.kind === 'tic.roll');
  await gm.send({ type: 'feed.describe', entry, result: 'The guard laughs.' });
  await gm.send({ type: 'scene.end', scene });

  const { room, key } = lucrezia.client.link;
  const player = await table.visitor(undefined, { phone: true, reducedMotion: 'no-preference' });
  await player.clock.install();
  await player.goto(`r/${room}/scenes/${scene}#${key}`);
  await player.button('Next').click();
  await player.clock.pauseAt(Date.now() + 60_000);
  await player.button('Next').click();
  const result = player.getByText('The guard laughs.', { exact: true });
  await expect(result).toBeAttached();
  await expect(result).toBeHidden();
  await player.clock.resume();
  await expect(result).toBeVisible();

  await expect(player.button('Back to the table')).toBeHidden();
  await play.callStakes();
  await expect(player).toHaveTitle(/^Your move/);
  await player.button('Back to the table').click();
  await expect(player.button('Words')).toBeVisible();
});

test('a replay gives the price of a bargain when it is struck and collected', async ({ table }) => {
  const director = await table.gmBot();
  const [ana, bruno] = [await table.bot('Ana'), await table.bot('Bruno')];
  const scene = await director.send({ type: 'scene.start', plan: { game: 'pips' } });
  await director.send({ type: 'pips.callRoll', scene });
  const offerOf = async ({ character }, text) => {
    await director.send({ type: 'pips.roll', scene, character });
    await director.send({ type: 'pips.offer', scene, character, text });
    const { hands } = director.view.game.pips.scene;
    return hands.find((hand) => hand.character === character).offer.id;
  };
  const offer = await offerOf(ana, 'My boots');
  await offerOf(bruno, 'A new enemy');
  await ana.send({ type: 'pips.accept', offer });
  await director.send({ type: 'scene.end', scene, owed: 'fulfil' });

  const { spectator } = await table.links();
  const friend = await table.visitor(spectator.replace('#', `/scenes/${scene}#`));
  const stage = friend.getByRole('region', { name: 'Stage' });
  await friend.getByRole('slider').press('End');
  await friend.getByRole('slider').press('ArrowLeft');
  await expect(stage).toContainText("The devil collects on Ana's bargain: My boots");
  await friend.getByRole('slider').press('ArrowLeft');
  await expect(stage).toContainText(/Ana strikes a devil's bargain.*: My boots/);
});

test('a replay on a phone gives the words of each step, and leaves pauses out', async ({
  table,
}) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  const scene = await crowd.pipScene();
  await crowd.firstThreats();
  await crowd.play(cast[0], { type: 'safety.pause' });
  await director.send({ type: 'safety.resume', card: director.view.safety.card });
  await director.send({ type: 'scene.end', scene });

  const link = (await table.links()).spectator.replace('#', `/scenes/${scene}#`);
  const friend = await table.visitor(link, { phone: true, viewport: SIZES['phone on its side'] });
  await friend.getByRole('slider').press('End');
  await friend.button('Previous').click();
  const stage = friend.getByRole('region', { name: 'Stage' });
  for (const words of ['A threat to Zanni', 'DL 3', 'Round 1']) {
    await expect(stage.getByText(words)).toBeInViewport({ ratio: 1 });
  }
  await expect(stage.locator('p', { hasText: 'Crossbows above They come' })).toBeInViewport();

  await friend.button('Read this step').click();
  await expect(friend.getByRole('dialog')).toContainText('go for whoever holds the letter.');
});

test('a long handout in a replayed pip round shows its picture', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director } = crowd;
  const scene = await crowd.pipScene();
  await crowd.firstThreats();
  const text = 'The water rises past the third step, and the bells begin to toll. '.repeat(25);
  const plan = { title: 'The letter', text, picture: await crowd.upload(scenery('bright')) };
  const handout = await director.send({ type: 'prep.saveHandout', plan });
  await director.send({ type: 'handout.reveal', handout, plan });
  await director.send({ type: 'scene.end', scene });

  const link = (await table.links()).spectator.replace('#', `/scenes/${scene}#`);
  const friend = await table.visitor(link);
  await friend.getByRole('slider').press('End');
  await friend.button('Previous').click();
  for (const size of ['laptop', 'small phone', 'phone on its side']) {
    await friend.setViewportSize(SIZES[size]);
    await expect(friend.getByRole('img', { name: 'The letter' })).toBeInViewport({ ratio: 0.99 });
  }
});

import { bring, field, holdUploads, openPanel, page, saveButton } from './prep-helpers.ts';
import { axeFindings } from './support/accessibility.ts';
import { expect, test, type Bot, type Person } from './support/index.ts';

const small = { width: 300, height: 300 };
const handoutsOf = (gm: Person) =>
  gm.getByRole('list', { name: 'Prepared handouts' }).getByRole('heading');
const picturesOn = (person: Person) => person.locator('img[src^="blob:"]');
const read = async (bot: Bot, path: string) => (await bot.client.request(path)).json();

test('pictures are dropped and pasted many at a time, and the bad ones are named', async ({
  table,
}) => {
  const gm = await table.gm();
  const ana = await table.player('Ana');
  const bot = await table.gmBot();
  const { data } = await page(gm, 'A letter', small);
  const ten = Array.from({ length: 10 }, (_, index) => ({ name: `Clue_${index}.png`, data }));

  await test.step('on the table they become handouts, with progress', async () => {
    const release = await holdUploads(gm);
    const bad = [
      { name: 'rules.pdf', size: 9 },
      { name: 'atlas.png', size: 50_000_001 },
    ];
    expect(await bring(gm, 'drop', [...bad, ...ten])).toBe(true);
    await expect(gm.getByRole('progressbar', { name: /Uploading 3 of 12/ })).toBeVisible();
    await openPanel(gm, 'Prep');
    await gm.getByRole('radio', { name: 'Handouts' }).check();
    release();
    await expect(handoutsOf(gm)).toHaveText(ten.map((_, index) => `Clue ${index}`));
    await expect(gm.getByRole('progressbar')).toBeHidden();
    await expect(gm.getByText('"rules.pdf" was skipped. It could not be read')).toBeVisible();
    await expect(gm.getByText('"atlas.png" was skipped. It is too large')).toBeVisible();
    expect(await axeFindings(gm)).toEqual([]);
  });

  await test.step('Save waits for a pasted picture, and the next item opens empty', async () => {
    const release = await holdUploads(gm);
    await gm.button('Prepare a handout').click();
    await field(gm, 'Title').fill('The map');
    await bring(gm, 'paste', ten.slice(0, 2));
    await saveButton(gm).click();
    await expect(gm.getByText('Waiting for the picture')).toBeVisible();
    release();
    await expect(handoutsOf(gm).last()).toHaveText('The map');
    const { handouts } = await read(bot, 'prep');
    const { images } = await read(bot, 'images');
    expect([images.length, handouts.at(-1).plan.picture]).toEqual([12, images[10].id]);

    await gm.button('Prepare a handout').click();
    await expect(field(gm, 'Title')).toHaveValue('');
    await expect(gm.button('Add a picture')).toBeVisible();
  });

  await test.step('a draft takes a picture from the room, and says when that has gone', async () => {
    await gm.button('Pick from the room').click();
    await gm.button('Use this one').first().click();
    await expect(gm.button('Enlarge: The picture')).toBeVisible();
    const { images } = await read(bot, 'images');
    await bot.client.request(`images/${images[11].id}`, { method: 'DELETE' });
    await expect(gm.getByText("This draft's picture has been deleted")).toBeVisible();
  });

  await test.step('Start this scene waits for its picture too', async () => {
    await gm.reload();
    const release = await holdUploads(gm);
    await gm.button('New scene').click();
    await field(gm, 'Conflict').fill('The crypt');
    await bring(gm, 'paste', ten.slice(0, 1));
    await gm.button('Start this scene').click();
    await expect(gm.getByText('Waiting for the picture')).toBeVisible();
    release();
    const { view } = await bot.until(({ view }) => view.game.scene?.title === 'The crypt');
    expect(view.game.scene.picture).toBe((await read(bot, 'images')).images.at(-1).id);
  });

  await test.step("a player's drop stays in the room, and sets a portrait in its dialog", async () => {
    expect(await bring(ana, 'drop', ten.slice(0, 1))).toBe(true);
    await expect(ana.getByText('Files cannot be added here')).toBeVisible();
    await ana.button('Edit Ana').click();
    await ana.button('Add a portrait').waitFor();
    await bring(ana, 'drop', ten.slice(0, 2));
    await expect(ana.getByText('"Clue_1.png" was skipped. A character has one')).toBeVisible();
    await ana.keyboard.press('Escape');
    await ana.button('Enlarge: Portrait of Ana').click();
    await expect(ana.getByRole('dialog').getByRole('img')).toBeVisible();
  });
});

test('a picture is judged by its content, and is legible in either theme', async ({ table }) => {
  const gm = await table.gm({ phone: true });
  const bot = await table.gmBot();
  await openPanel(gm, 'Prep');
  await gm.getByRole('radio', { name: 'Pictures' }).check();
  const files = [
    await page(gm, 'black.jpg', { ...small, paper: 'transparent' }),
    await page(gm, 'white.jpg', { ...small, paper: 'transparent', ink: 'white' }),
    await page(gm, 'opaque.png', small),
  ];

  const chooser = gm.waitForEvent('filechooser');
  await gm.button('Add pictures').click();
  const chosen = files.map(({ name, data }) => ({ name, buffer: Buffer.from(data, 'base64') }));
  await (await chooser).setFiles(chosen.map((file) => ({ ...file, mimeType: 'image/jpeg' })));
  const backings = ['rgb(251, 246, 234)', 'rgb(38, 32, 50)', 'rgba(0, 0, 0, 0)'];
  for (const [index, backing] of backings.entries()) {
    await expect(picturesOn(gm).nth(index)).toHaveCSS('background-color', backing);
  }

  // Safari answers with a PNG when it is asked for WebP.
  await gm.evaluate(() => {
    const { toBlob } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.toBlob = function (done, type, quality) {
      toBlob.call(this, done, type.replace('webp', 'png'), quality);
    };
  });
  await bring(gm, 'paste', files.slice(1));
  await expect(gm.getByRole('listitem', { name: 'Picture 5' })).toBeVisible();
  const { images } = await read(bot, 'images');
  const stored = await Promise.all(images.map(({ id }) => bot.client.request(`images/${id}`)));
  const types = stored.map(({ headers }) => headers.get('content-type').replace('image/', ''));
  expect(types).toEqual(['webp', 'webp', 'webp', 'png', 'jpeg']);
});

test('a picture opens full screen to zoom and pan, until it is deleted from everything', async ({
  table,
}) => {
  const gm = await table.gm();
  const ana = await table.player('Ana', { phone: true });
  const bot = await table.gmBot();
  await bring(gm, 'paste', [await page(gm, 'The will.png', { paper: 'transparent' })]);
  await bot.until(({ view }) => view.gm.prep.handouts.length);
  const [{ id: handout, plan }] = (await read(bot, 'prep')).handouts;
  const { picture: image } = plan;
  const { character } = bot.view.seats.find(({ name }) => name === 'Ana');
  await bot.send({ type: 'scene.start', plan: { game: 'tic', picture: image } });
  await bot.send({ type: 'portrait.set', character, image });
  await bot.send({ type: 'handout.reveal', handout, plan });

  const viewed = (person: Person) => person.locator('img.pswp__img');
  const measure = (person: Person, side: string) =>
    expect.poll(async () => (await viewed(person).boundingBox())?.[side]);

  await test.step('by keys and by mouse', async () => {
    const viewerFiles = () =>
      performance.getEntriesByType('resource').filter(({ name }) => name.includes('/Viewer-'));
    expect(await gm.evaluate(viewerFiles)).toEqual([]);
    await gm.button('Enlarge: The will').press('Enter');
    await measure(gm, 'height').toBeGreaterThan(750);
    expect(await axeFindings(gm)).toEqual([]);
    await gm.keyboard.press('+');
    await measure(gm, 'height').toBeGreaterThan(1100);
    const { y } = await viewed(gm).boundingBox();
    await gm.keyboard.press('ArrowDown');
    await measure(gm, 'y').toBeLessThan(y);

    await gm.mouse.move(700, 300);
    await gm.mouse.wheel(0, -500);
    await measure(gm, 'height').toBeGreaterThan(2000);
    const zoomed = await viewed(gm).boundingBox();
    await gm.mouse.down();
    await gm.mouse.move(700, 500, { steps: 5 });
    await measure(gm, 'y').toBeGreaterThan(zoomed.y + 100);
    await gm.mouse.up();
    await gm.keyboard.press('Escape');
    await expect(gm.button('Enlarge: The will')).toBeFocused();
  });

  await test.step('by two fingers, from a handout on a phone', async () => {
    await ana.button(/Look$/).click();
    await ana.getByRole('dialog').getByRole('button', { name: 'Enlarge' }).click();
    await measure(ana, 'width').toBeGreaterThan(380);
    const screen = await ana.context().newCDPSession(ana);
    for (const apart of [20, 40, 60, 80]) {
      const touchPoints = [-apart, apart].map((by, id) => ({ x: 195 + by, y: 400, id }));
      const type = apart === 20 ? 'touchStart' : 'touchMove';
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await measure(ana, 'width').toBeGreaterThan(700);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  });

  await test.step('deleting takes it off every screen, at once and after a reload', async () => {
    await openPanel(gm, 'Prep');
    await gm.getByRole('radio', { name: 'Pictures' }).check();
    await gm.button('Delete').click();
    await gm.button('Delete for good').click();
    for (const person of [gm, ana]) await expect(picturesOn(person)).toHaveCount(0);

    const answered = ana.waitForResponse(`**/images/${image}`);
    await ana.reload();
    expect((await answered).status()).toBe(404);
    await expect(ana.button('The will')).toBeVisible();
    await expect(ana.button("See the scene's picture")).toBeHidden();
    await expect(picturesOn(ana)).toHaveCount(0);
    await expect(ana.getByText('not available')).toHaveCount(0);
  });
});

test('word of a skipped picture goes when the GM moves on', async ({ table }) => {
  const gm = await table.gm();
  const director = await table.gmBot();
  const skipped = gm.getByText('"rules.pdf" was skipped').filter({ visible: true });
  async function dropBadFile() {
    await bring(gm, 'drop', [{ name: 'rules.pdf', size: 9 }]);
    await expect(skipped).toBeVisible();
  }

  await openPanel(gm, 'Prep');
  await gm.button('Prepare a scene').waitFor();
  await dropBadFile();
  await openPanel(gm, 'Feed');
  await expect(skipped).toHaveCount(0);

  await dropBadFile();
  await director.send({ type: 'scene.start', plan: { game: 'tic' } });
  await expect(skipped).toHaveCount(0);

  await openPanel(gm, 'Prep');
  await dropBadFile();
  await bring(gm, 'drop', [{ name: 'notes.md', size: 9 }]);
  await expect(skipped).toHaveCount(0);
});

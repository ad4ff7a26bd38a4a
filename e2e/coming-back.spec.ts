import { axeFindings, layoutFindings } from './support/accessibility.ts';
import { expect, test } from './support/index.ts';

const heading = (person, name) => person.getByRole('heading', { name });
const codeOf = (person) => person.getByRole('status', { name: 'Your code' }).innerText();
const prompt = (gm, code) => gm.getByRole('group', { name: `Request with code ${code}` });
const seatOf = async (person) => (await person.snapshot()).seat;

async function look(person) {
  expect([...(await axeFindings(person)), ...(await layoutFindings(person))]).toEqual([]);
}

async function askAs(person, name) {
  await person.button('I have played here before').click();
  await person.button(name).click();
  return codeOf(person);
}

test('a player whose browser forgot them is let back into a locked room', async ({
  table,
  server,
}) => {
  const gm = await table.gm();
  const { player } = await table.links();
  const [director, bruno] = [await table.gmBot(), await table.bot('Bruno')];
  const ana = await table.player('Ana', { phone: true });
  const seat = await seatOf(ana);
  await bruno.send({ type: 'talk.whisper', to: [seat], text: 'Meet me at dawn' });
  await director.send({ type: 'room.setAccess', locked: true });

  await test.step('the bookmark says what happened, and the way back', async () => {
    await ana.evaluate(() => [localStorage, sessionStorage].forEach((store) => store.clear()));
    await ana.reload();
    await expect(heading(ana, 'This browser has no seat')).toBeVisible();
    await expect(ana.getByText('I have played here before')).toBeVisible();
  });

  await test.step('only absent players are listed, and a request can be taken back', async () => {
    await ana.goto(player);
    await ana.button('I have played here before').click();
    await expect(ana.getByRole('listitem')).toHaveText(['Ana']);
    await look(ana);
    await ana.button('Ana').click();
    const request = prompt(gm, await codeOf(ana));
    await expect(request).toContainText('come back as Ana');
    await expect(request).not.toContainText('more than once');
    await look(ana);
    await ana.button('Cancel the request').click();
    await expect(request).toBeHidden();
  });

  await ana.button('Ana').click();
  const code = await codeOf(ana);
  const other = await table.visitor(player);

  await test.step('a second asker warns the GM, and is told of a refusal', async () => {
    const theirs = prompt(gm, await askAs(other, 'Ana'));
    await expect(theirs).toContainText('more than once');
    await look(gm);
    await theirs.getByRole('button', { name: 'Turn away' }).click();
    await expect(other.getByRole('alert')).toContainText('did not let this request in');
  });

  await test.step('the request outlasts a reload and a restart, and one click grants it', async () => {
    await server.restart();
    await ana.reload();
    expect(await codeOf(ana)).toBe(code);
    const letIn = prompt(gm, code).getByRole('button', { name: 'Let Ana back in' });
    const { width } = await letIn.boundingBox();
    await letIn.hover();
    expect(await letIn.boundingBox(), 'it does not grow under the pointer').toMatchObject({
      width,
    });
    await letIn.click();
    expect(await seatOf(ana)).toBe(seat);
    expect(ana.url()).not.toContain('#');
    await expect(gm.entries('let Ana back into their seat')).toHaveCount(1);
    await ana.button('Feed').click();
    await expect(ana.entries('Meet me at dawn')).toBeVisible();
  });

  await test.step('a grant waits for an asker who has closed the tab', async () => {
    await ana.goto('about:blank');
    await other.button('Ana').click();
    const request = prompt(gm, await codeOf(other));
    await other.goto('about:blank');
    await request.getByRole('button', { name: 'Let Ana back in' }).click();
    await expect(request).toBeHidden();
    await other.goto(player);
    expect(await seatOf(other)).toBe(seat);
    await ana.goto(player.split('#')[0]);
    await expect(heading(ana, 'link to your seat was replaced')).toBeVisible();
  });
});

test('every link leads a seated player to their seat, or says why not', async ({
  table,
  server,
}) => {
  const links = await table.links();
  const [address] = links.player.split('#');
  const [director, bot] = [await table.gmBot(), await table.bot('Ana')];
  const scene = await director.send({ type: 'scene.start', plan: { game: 'tic', title: 'Quay' } });
  await director.send({ type: 'room.setAccess', locked: true });
  const ana = await table.visitor(`${address}#${bot.client.link.key}`);
  const seat = await seatOf(ana);
  await expect(ana.feed).toBeVisible();

  expect(await seatOf(await table.tab(ana, links.player))).toBe(seat);

  const replay = await table.tab(ana, links.spectator.replace('#', `/scenes/${scene}#`));
  expect(await seatOf(replay)).toBeNull();
  await replay.button('Go to the room').click();
  await expect(replay.getByRole('textbox', { name: 'Message' })).toBeVisible();

  await director.send({ type: 'seat.remove', seat });
  await expect(heading(ana, 'You were removed')).toBeVisible();
  await ana.reload();
  await expect(heading(ana, 'You were removed')).toBeVisible();
  await expect(heading(await table.tab(ana, address), 'You were removed')).toBeVisible();

  await test.step('a deleted room leaves the list', async () => {
    await director.send({ type: 'room.setAccess', locked: false });
    const bruno = await table.player('Bruno', { dice: false });
    const home = await table.tab(bruno, server.url);
    await expect(heading(home, 'Your rooms')).toBeVisible();
    await director.client.request('', { method: 'DELETE' });
    await expect(heading(bruno, 'This room does not exist')).toBeVisible();
    await home.reload();
    await expect(home.button('Create a room')).toBeVisible();
    await expect(heading(home, 'Your rooms')).toBeHidden();
  });
});

test('an imported room is told apart, asks to keep its links, and knows its players', async ({
  table,
  server,
}) => {
  const gm = await table.gm();
  await table.bot('Bruno');
  const bot = await table.bot('Ana', { spread: null });
  const spread = { violence: 6, words: 10, patience: 8, chaos: 4, absence: 12 };
  await bot.send({ type: 'cast.create', name: 'Lucrezia', spread });
  const exported = await (await table.gmBot()).client.request('export');
  const buffer = Buffer.from(await exported.arrayBuffer());

  await gm.goto(server.url);
  await gm.locator('[type=file]').setInputFiles({ name: 'room.json', mimeType: '', buffer });
  await gm.button('Keep the new links').waitFor();
  await expect(gm.button('Show GM link'), 'one reminder at a time').toBeHidden();
  await gm.button('Keep the new links').click();
  const player = await gm
    .getByRole('dialog')
    .getByRole('textbox', { name: 'Player link' })
    .inputValue();
  await look(gm);
  await gm.button('I have kept them').click();
  await expect(gm.button('Keep the new links')).toBeHidden();
  await gm.goto(server.url);
  await expect(gm.getByRole('button', { name: 'as the GM' })).toHaveText([
    /imported · room \w{4}/,
    /\d · room \w{4}/,
  ]);

  const ana = await table.visitor(player, { phone: true });
  await ana.getByRole('textbox', { name: 'Your name' }).fill('ana');
  await ana.button('Join').click();
  await expect(ana.button('Play')).toHaveText(['Play Lucrezia', 'Play Bruno']);
  await look(ana);
  await ana.button('Play Lucrezia').click();
  await expect(ana.button('Play')).toHaveCount(0);
});

import { hasPostgres, startPostgres } from '../apps/server/test/support/postgres.ts';
import { bring, openPanel, page } from './prep-helpers.ts';
import {
  boardOf,
  carry,
  expectAt,
  fromTheMenu,
  pieceOf,
  sheetOf,
  strokesOf,
  sweep,
  toolOf,
  touch,
  trace,
} from './support/board.ts';
import { expect, test, type Person, type Table } from './support/index.ts';
import { scenery } from './support/paint.ts';
import { TestServer } from './support/server.ts';
import { whyOutOfSight } from './support/sight.ts';

const SECRET = 'Marker7f3a';
const LAPTOP = { viewport: { width: 1366, height: 768 } };
const MAP = { name: 'map.png', mimeType: 'image/png', buffer: scenery('dark') };

const toastOf = (person: Person, text: string) => person.getByText(text).filter({ visible: true });

async function expectStrokes(count: number, ...people: Person[]) {
  for (const person of people) await expect(strokesOf(person)).toHaveCount(count);
}

async function openBlankSheet(gm: Person) {
  await gm.button('Board').click();
  await gm.button('Blank sheet').click();
}

async function addToken(gm: Person, name: string, { hidden = false } = {}) {
  await gm.button('Add a token').click();
  await gm.getByRole('textbox', { name: 'Name', exact: true }).fill(name);
  await gm.getByRole('checkbox', { name: 'Hidden' }).setChecked(hidden);
  await gm.button('Add as a danger').click();
}

/** Everything that reaches a page from now on, over its socket or from the room's routes. */
function overhear(person: Person): () => Promise<string> {
  const heard: (string | Promise<string>)[] = [];
  person.on('websocket', (socket) => {
    socket.on('framereceived', ({ payload }) => heard.push(String(payload)));
  });
  person.on('response', (response) => {
    if (response.url().includes('/api/')) heard.push(response.text().catch(() => ''));
  });
  return async () => [...(await Promise.all(heard)), await person.content()].join('\n');
}

/** The GM's laptop is on `server`. Ana's phone and a spectator are on `theirs`, which restarts. */
async function playThroughARestart(table: Table, server: TestServer, theirs: TestServer) {
  const gm = await table.gm(LAPTOP);
  const links = await table.links();
  const ana = await table.visitor(undefined, { phone: true }, 'Ana');
  const spectator = await table.visitor(undefined, LAPTOP, 'spectator');
  const overheard = [ana, spectator].map(overhear);
  await ana.goto(links.player.replace(server.url, theirs.url));
  await spectator.goto(links.spectator.replace(server.url, theirs.url));
  await ana.getByRole('textbox', { name: 'Your name' }).fill('Ana');
  await ana.button('Join').click();
  await ana.button('Use these dice').click();
  const everyone = [gm, ana, spectator];

  await test.step('a finger moves a token, and a drag is seen before it ends', async () => {
    await openBlankSheet(gm);
    await expectAt('Ana', [50, 50], ...everyone);
    await touch(ana, [[50, 50]], [[40, 40]], [[20, 30]]);
    await expectAt('Ana', [20, 30], ...everyone);
    await carry(gm, 'Ana', [30, 70]);
    await expectAt('Ana', [30, 70], ...everyone);
  });

  await test.step('two people move one token, and all agree on where it ends', async () => {
    await touch(ana, [[30, 70]], [[30, 50]], [[10, 50]]);
    await gm.mouse.up();
    await expectAt('Ana', [30, 70], ...everyone);
  });

  await test.step('lines, cards and pings reach everyone', async () => {
    await toolOf(ana, 'Pen').tap();
    await touch(ana, [[10, 10]], [[30, 20]], [[50, 10]]);
    await expectStrokes(1, ...everyone);
    await toolOf(ana, 'Card').tap();
    await touch(ana, [[75, 20]]);
    await ana.getByRole('textbox', { name: 'A few words' }).fill('<b>Way</b> *out*');
    await ana.keyboard.press('Enter');
    await expect(pieceOf(spectator, 'Card: <b>Way</b> *out*')).toHaveText('<b>Way</b> *out*');
    await toolOf(ana, 'Ping').tap();
    await touch(ana, [[32, 70]]);
    await expect(boardOf(gm)).toContainText('Ana points near Ana');
  });

  await test.step('a pinch is one’s own and draws nothing, until the GM gathers the views', async () => {
    const [onPhone, watched] = [await sheetOf(ana), await sheetOf(spectator)];
    await toolOf(ana, 'Pen').tap();
    const fingers = (gap: number) => [-gap, gap].map((side) => [50 + side, 50]);
    await touch(ana, [[40, 50]], fingers(10), fingers(20), fingers(30));
    await expect.poll(async () => (await sheetOf(ana)).width / onPhone.width).toBeCloseTo(3, 1);
    expect(await sheetOf(spectator)).toEqual(watched);
    await toolOf(ana, 'Move').tap();
    await fromTheMenu(ana, 'Whole sheet');
    const spreading = [40, 50, 60].map((across) => [
      [70 - across, 70],
      [across, 70],
    ]);
    await touch(ana, [[30, 70]], ...spreading);
    await expectAt('Ana', [30, 70], ana, gm);

    await pieceOf(gm, 'Ana').hover();
    await gm.mouse.wheel(0, -800);
    await expect.poll(async () => (await sheetOf(gm)).width).toBeGreaterThan(1200);
    await gm.button('Bring everyone here').click();
    await expect
      .poll(async () => (await sheetOf(spectator)).width)
      .toBeGreaterThan(watched.width * 2);
    for (const person of [ana, spectator]) {
      await expect.poll(() => whyOutOfSight(pieceOf(person, 'Ana'))).toBeNull();
    }
    await gm.button('Whole sheet').click();
    await gm.button('Bring everyone here').click();
    await expect.poll(async () => (await sheetOf(ana)).width).toBeLessThan(onPhone.width * 1.1);
  });

  await addToken(gm, SECRET, { hidden: true });
  await carry(gm, `${SECRET} (hidden)`, [80, 60]);
  await gm.mouse.up();
  const hiddenId = await pieceOf(gm, `${SECRET} (hidden)`).getAttribute('data-piece');

  await test.step('a restart loses nothing, not even a line that was drawn in the dark', async () => {
    await theirs.kill();
    await expect(pieceOf(ana, 'Ana')).toHaveAttribute('title', /when the connection is back/);
    await touch(ana, [[30, 70]], [[40, 70]], [[60, 70]]);
    await expectAt('Ana', [30, 70], ana);
    await toolOf(ana, 'Pen').tap();
    await touch(ana, [[10, 40]], [[20, 45]], [[30, 40]]);
    await touch(ana, [[10, 55]], [[20, 60]], [[30, 55]]);
    const waiting = boardOf(ana).locator('.wet path');
    await expect(waiting).toHaveCount(2);
    await toolOf(ana, 'Take back my last mark').tap();
    await expect(waiting).toHaveCount(1);
    await theirs.start();
    await expectStrokes(2, ...everyone);
    await spectator.reload();
    await expectAt('Ana', [30, 70], ...everyone);
    await expectStrokes(2, spectator);
  });

  await test.step('nothing of a hidden token reaches a browser until it is revealed', async () => {
    for (const heard of overheard) {
      expect(await heard()).toContain('Way');
      expect(await heard()).not.toMatch(new RegExp(`${SECRET}|${hiddenId}`));
    }
    await pieceOf(gm, `${SECRET} (hidden)`).click();
    await toolOf(gm, 'Reveal').click();
    await expectAt(SECRET, [80, 60], ...everyone);
    await toolOf(ana, 'Move').tap();
    await expect(boardOf(ana).getByText(SECRET)).toBeHidden();
    await pieceOf(ana, SECRET).tap();
    await expect(boardOf(ana).getByText(SECRET), 'a tap names a small token').toBeVisible();
    for (const heard of overheard) expect(await heard()).toContain(hiddenId);
  });
}

test('a laptop, a phone and a spectator share a board through a restart', ({ table, server }) =>
  playThroughARestart(table, server, server));

const onPostgres = test.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  env: async ({}, use) => {
    const postgres = await startPostgres();
    await use({ DATABASE_URL: await postgres.newDatabase() });
    await postgres.stop();
  },
});

test.describe(() => {
  test.skip(!hasPostgres, 'PostgreSQL is not installed.');
  onPostgres('they share it across two nodes on PostgreSQL', async ({ table, server, env }) => {
    const second = await TestServer.create({ env });
    try {
      await second.start();
      await playThroughARestart(table, server, second);
    } finally {
      await second.dispose();
    }
  });
});

test('a room downloads none of the board’s code until it opens one', async ({ table }) => {
  const links = await table.links();
  const { link } = (await table.bot('Ana')).client;
  const fetched = new Map<Person, Promise<string>[]>();
  for (const url of [links.gm, `r/${link.room}#${link.key}`, links.spectator]) {
    const person = await table.visitor();
    fetched.set(person, []);
    person.on('response', (response) => {
      if (response.url().endsWith('.js')) fetched.get(person).push(response.text());
    });
    await person.goto(url);
  }
  const people = [...fetched.keys()];
  const [gm, ana] = people;
  await gm.button('Roll Stakes').click();
  await ana.button('Words').click();
  await openPanel(gm, 'Prep');
  await gm.button('Prepare a scene').waitFor();

  /** Marks of the pan library, the board's client and rules, and the GM's dialog, however bundled. */
  async function marksFetchedBy(person: Person) {
    const code = (await Promise.all(fetched.get(person))).join();
    const marks = ['wheel.zoom', 'boards/${', 'board.addToken', 'locked the board', 'Blank sheet'];
    return marks.filter((mark) => code.includes(mark));
  }
  for (const person of people) expect(await marksFetchedBy(person)).toEqual([]);
  await expect(gm.getByRole('button', { name: /board/i })).toHaveText(['Board']);
  await expect(ana.getByRole('button', { name: /board/i })).toHaveCount(0);

  await openBlankSheet(gm);
  await expectAt('Ana', [50, 50], gm, ana);
  expect(await marksFetchedBy(ana)).toHaveLength(4);
  expect(await marksFetchedBy(gm)).toHaveLength(5);
});

test('a picture that is pasted or dropped on the chooser becomes the board', async ({ table }) => {
  const [gm, ana] = [await table.gm(), await table.player('Ana')];
  const director = await table.gmBot();
  const chooser = gm.getByRole('dialog', { name: 'Open a board' });
  const fileOf = (light) => ({ name: `${light}.png`, data: scenery(light).toString('base64') });

  for (const [how, light] of [
    ['paste', 'bright'],
    ['drop', 'dark'],
  ] as const) {
    const before = director.view.board?.picture;
    await gm.button('Board').click();
    await chooser.getByRole('button', { name: 'Blank sheet' }).focus();
    expect(await bring(gm, how, [fileOf(light)])).toBe(true);
    await expect(chooser).toBeHidden();
    await director.until(({ view }) => view.board && view.board.picture !== before);
    await expect(boardOf(ana).locator('img')).toBeVisible();
  }

  await test.step('several only join the list, and a file that is no picture says so', async () => {
    const { board } = director.view;
    await gm.button('Board').click();
    await expect(chooser.getByRole('listitem')).toHaveCount(3);
    const notes = { name: 'notes.txt', data: Buffer.from('No picture').toString('base64') };
    await bring(gm, 'drop', [await page(gm, 'map.png'), notes]);
    await expect(chooser.getByRole('listitem')).toHaveCount(4);
    await expect(chooser).toContainText('notes.txt');
    expect(director.view.board).toEqual(board);
  });
});

test('people mind their own marks, and a lock or a pause says why it stops them', async ({
  table,
}) => {
  const [gm, ana] = [await table.gm(), await table.player('Ana')];
  await openBlankSheet(gm);
  await expectAt('Ana', [50, 50], gm, ana);

  await test.step('the keyboard moves a token, pans, zooms and pings', async () => {
    await pieceOf(ana, 'Ana').focus();
    for (const key of ['Shift+ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Shift+ArrowUp']) {
      await ana.keyboard.press(key);
    }
    await expectAt('Ana', [40, 40], gm, ana);
    await toolOf(ana, 'Ping').click();
    const [sheet, whole] = [ana.getByRole('application', { name: 'Sheet' }), await sheetOf(ana)];
    await sheet.press('Enter');
    await expect(boardOf(gm)).toContainText('Ana points');
    await sheet.press('+');
    expect((await sheetOf(ana)).width / whole.width).toBeCloseTo(1.5);
    const { x } = await sheetOf(ana);
    await sheet.press('ArrowRight');
    expect((await sheetOf(ana)).x).toBeLessThan(x);
    await sheet.press('0');
    expect(await sheetOf(ana)).toEqual(whole);
    await sheet.press('Escape');
  });

  await test.step('a token moves without a drag, and Escape calls a drag off', async () => {
    await pieceOf(ana, 'Ana').click();
    await toolOf(ana, 'Move to a spot').click();
    await expect(ana.getByRole('application', { name: 'Sheet' })).toBeFocused();
    await sweep(ana, [80, 70]);
    await expectAt('Ana', [80, 70], gm, ana);
    await carry(ana, 'Ana', [60, 60]);
    await ana.keyboard.press('Escape');
    await ana.mouse.up();
    await expectAt('Ana', [80, 70], ana, gm);
  });

  await test.step('undo and the eraser take only one’s own', async () => {
    await toolOf(ana, 'Pen').click();
    for (const down of [20, 30, 40]) await sweep(ana, [10, down], [40, down]);
    await toolOf(gm, 'Pen').click();
    await sweep(gm, [10, 50], [40, 50]);
    await expectStrokes(4, gm, ana);
    await ana.button('Take back my last mark').click();
    await expectStrokes(3, gm, ana);
    await toolOf(ana, 'Eraser').click();
    await sweep(ana, [25, 25], [25, 60]);
    await expect(toastOf(ana, 'That is not yours')).toBeVisible();
    await expectStrokes(2, gm, ana);
    const inks = await strokesOf(gm).evaluateAll((all) =>
      all.map((path) => path.getAttribute('fill')),
    );
    expect(new Set(inks).size).toBe(2);
  });

  await test.step('Escape calls off a line, and brings back what the eraser had touched', async () => {
    for (const tool of ['Pen', 'Eraser']) {
      await toolOf(ana, tool).click();
      await trace(ana, [25, 10], [25, 25]);
      await expectStrokes(tool === 'Pen' ? 2 : 1, ana);
      await ana.keyboard.press('Escape');
      await ana.mouse.up();
    }
    // Whatever those had sent would have come before this move.
    await pieceOf(ana, 'Ana').press('Shift+ArrowUp');
    await expectAt('Ana', [80, 60], gm);
    await pieceOf(ana, 'Ana').press('Shift+ArrowDown');
    await expectAt('Ana', [80, 70], gm);
    await expectStrokes(2, gm, ana);
  });

  await test.step('a lock sends back the token that is in hand', async () => {
    await toolOf(ana, 'Move').click();
    await carry(ana, 'Ana', [60, 30]);
    await fromTheMenu(gm, 'Lock the board');
    await expect(toolOf(ana, 'Pen')).toHaveAttribute('title', 'The GM has locked the board.');
    await ana.mouse.up();
    await expect(toastOf(ana, 'The GM has locked the board.')).toBeVisible();
    await expectAt('Ana', [80, 70], ana, gm);
    await fromTheMenu(gm, 'Unlock the board');
  });

  await test.step('in a pause the pen rests, and the GM can erase all', async () => {
    await ana.button('Pause').click();
    await expect(toolOf(ana, 'Pen')).toHaveAttribute('title', /paused/);
    await fromTheMenu(gm, 'Erase all');
    await expectStrokes(2, ana);
    await gm.getByRole('dialog').getByRole('button', { name: 'Erase all' }).click();
    await expectStrokes(0, gm, ana);
  });

  await test.step('one person puts it aside, and the GM closes it for all', async () => {
    await fromTheMenu(ana, 'Put aside');
    await expect(boardOf(ana)).toBeHidden();
    await ana.button('Back to the board').click();
    await expectAt('Ana', [80, 70], ana);
    await fromTheMenu(gm, 'Close the board');
    await expect(boardOf(ana)).toBeHidden();
  });
});

test('the tap that places a card presses nothing in the dialog that it opens', async ({
  table,
}) => {
  const gm = await table.gm();
  const ana = await table.player('Ana', { phone: true });
  await openBlankSheet(gm);
  const words = ana.getByRole('textbox', { name: 'A few words' });
  const close = ana.getByRole('dialog').getByRole('button', { name: 'Close' });
  await toolOf(ana, 'Card').tap();
  await touch(ana, [[75, 20]]);
  const { x, y, width, height } = await close.boundingBox();
  await close.tap();

  await toolOf(ana, 'Card').tap();
  await ana.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(words).toBeVisible();
  await ana.keyboard.type('Way out');
  await ana.keyboard.press('Enter');
  await expect(pieceOf(gm, 'Card: Way out')).toBeVisible();
});

test('a board is prepared unseen with a scene, and outlives its picture', async ({ table }) => {
  const director = await table.gmBot();
  const gm = await table.gm();
  const tv = await table.visitor(undefined, { viewport: { width: 1920, height: 1080 } }, 'tv');
  const heard = overhear(tv);
  await tv.goto((await table.links()).spectator.replace('#', '/tv#'));
  const dangers = [{ name: 'The tide' }, { name: SECRET, hidden: true }];
  await director.send({
    type: 'prep.saveScene',
    plan: { game: 'pips', title: 'Quay', dangers },
    cast: [{ name: 'Quill' }],
  });

  await openPanel(gm, 'Prep');
  await gm.button('More for Quay').click();
  await gm.button('Prepare a board').click();
  await gm.getByRole('dialog').locator('input[type=file]').setInputFiles(MAP);
  await boardOf(gm).locator('img').waitFor();
  for (const name of ['The tide', SECRET, 'Quill']) {
    await gm.button('Add a token').click();
    await gm.button(`Add ${name}`).click();
  }
  await carry(gm, 'The tide', [20, 80]);
  await gm.mouse.up();
  await toolOf(gm, 'Pen').press('Enter');
  await gm.keyboard.press('Escape');
  await expect(toolOf(gm, 'Move')).toHaveAttribute('aria-pressed', 'true');
  await gm.button('Done').click();
  await gm.button('Delete').click();
  await expect(gm.button('Delete it and its board')).toBeVisible();
  await director.send({ type: 'room.rename', title: 'Ready now' });
  await expect(tv.getByText('Ready now').first()).toBeVisible();
  await expect(boardOf(tv)).toBeHidden();
  expect(await heard()).not.toContain('The tide');

  await gm.button('Start Quay').last().click();
  await gm.button('Board').click();
  await gm.button('Quay Prepared board').click();
  await expect(boardOf(tv).locator('img')).toBeVisible();
  await expectAt('The tide', [20, 80], gm, tv);
  await expect(pieceOf(tv, 'Quill')).toBeVisible();
  await expect(pieceOf(gm, `${SECRET} (hidden)`)).toBeVisible();
  await expect(boardOf(tv).getByRole('button')).toHaveCount(0);
  expect(await heard()).not.toContain(SECRET);

  await director.client.request(`images/${director.view.board.picture}`, { method: 'DELETE' });
  await expect(boardOf(tv).locator('img')).toHaveCount(0);
  expect(await whyOutOfSight(pieceOf(tv, 'The tide'))).toBeNull();
});

test('a board keeps its view and a half-written card while something is shown', async ({
  table,
}) => {
  const director = await table.gmBot();
  const ana = await table.player('Ana');
  await director.send({ type: 'board.open' });
  await ana.button('Zoom in').click();
  await toolOf(ana, 'Card').click();
  const sheet = await boardOf(ana).boundingBox();
  await ana.mouse.click(sheet.x + sheet.width / 2, sheet.y + sheet.height / 4);
  const words = ana.getByRole('textbox', { name: 'A few words' });
  await words.fill('Trap');
  const token = ana.locator('[data-piece]');
  const { width } = await token.boundingBox();

  const plan = { title: 'The letter', text: 'Come alone.' };
  const handout = await director.send({ type: 'prep.saveHandout', plan });
  await director.send({ type: 'handout.reveal', handout, plan, spotlight: true });
  await expect(token).toBeHidden();
  await ana.keyboard.type('s');
  await director.send({ type: 'handout.putAway', handout });
  await expect(token).toBeVisible();
  await expect(words).toHaveValue('Traps');
  await expect.poll(async () => (await token.boundingBox()).width).toBeCloseTo(width, 0);
});

test('a roll from the chat is read whole over a board', async ({ table }) => {
  const gm = await table.gm({ viewport: { width: 1366, height: 768 } });
  const ana = await table.player('Ana', { phone: true });
  await openBlankSheet(gm);
  await (await table.bot('Bruno')).send({ type: 'talk.roll', formula: '3d6' });
  for (const person of [gm, ana]) {
    const total = person.getByRole('main').getByText(/Bruno rolls 3d6/);
    await expect(total).toBeInViewport({ ratio: 0.98 });
  }
});

test('an NPC who is off stage gets a hidden token, and a roll need not cover the sheet', async ({
  table,
}) => {
  const [director, ana] = [await table.gmBot(), await table.bot('Ana')];
  const cast = [{ name: 'Quill' }, { name: SECRET, hidden: true }];
  await director.send({ type: 'scene.start', plan: { game: 'tic' }, cast });
  await director.send({ type: 'board.open' });
  const [gm, spectator] = [await table.gm(LAPTOP), await table.spectator()];
  await toolOf(gm, 'Tools for the board').click();
  for (const name of [`${SECRET} (hidden)`, 'Quill']) {
    await gm.button('Add a token').click();
    await gm.button(`Add ${name}`).click();
  }
  await expect(pieceOf(spectator, 'Quill')).toBeVisible();
  await expect(boardOf(spectator)).not.toContainText(SECRET);

  await carry(gm, 'Quill', [50, 90]);
  await gm.mouse.up();
  const call = await director.send({ type: 'tic.call' });
  const attempt = { call, character: ana.character, choice: 'words' } as const;
  await ana.send({ type: 'tic.choose', ...attempt });
  await ana.send({ type: 'tic.roll', ...attempt });
  await expect(gm.locator('[data-moment=roll]')).toBeVisible();
  for (const viewport of [LAPTOP.viewport, { width: 320, height: 568 }]) {
    await gm.setViewportSize(viewport);
    await expect.poll(() => whyOutOfSight(pieceOf(gm, 'Quill'))).toBeNull();
  }
});

test('over a board, an entrance, a ruling and a new handout can all be seen', async ({ table }) => {
  const [director, bruno] = [await table.gmBot(), await table.bot('Bruno')];
  const ana = await table.player('Ana', { phone: true, viewport: { width: 320, height: 568 } });
  const stage = ana.getByRole('region', { name: 'Stage' });
  await director.send({ type: 'scene.start', plan: { game: 'tic' } });
  await director.send({ type: 'board.open' });
  await expect(boardOf(ana)).toBeVisible();

  const call = await director.send({ type: 'tic.call' });
  const attempt = { call, character: bruno.character, choice: 'words' } as const;
  await bruno.send({ type: 'tic.choose', ...attempt });
  await bruno.send({ type: 'tic.roll', ...attempt });
  const [roll] = Object.values(bruno.view.game.tic.rolls);
  const outcome = roll.outcome === 'failure' ? 'clean' : 'failure';
  await director.send({ type: 'tic.overrule', roll: roll.id, outcome });
  await expect(stage.getByText('by ruling', { exact: true })).toBeVisible();

  await director.send({ type: 'tic.addNpc', name: 'The Cardinal', stakes: 8 });
  await expect(stage.getByRole('group', { name: 'Entrance' })).toBeInViewport({ ratio: 1 });

  const plan = { title: 'The writ' };
  const handout = await director.send({ type: 'prep.saveHandout', plan });
  await director.send({ type: 'handout.reveal', handout, plan });
  await expect
    .poll(() => whyOutOfSight(ana.getByRole('region', { name: 'New handout' })))
    .toBeNull();
  await expect.poll(() => whyOutOfSight(ana.button(/Look$/))).toBeNull();
});

test('the tools’ backing fits them as the board gets lower and higher', async ({ table }) => {
  const gm = await table.gm();
  const director = await table.gmBot();
  await director.send({ type: 'board.open' });
  const bar = gm.getByRole('group', { name: 'Board tools' }).locator('.bar');
  await toolOf(gm, 'Pen').click();
  for (const height of [900, 500, 900]) {
    await gm.setViewportSize({ width: 1366, height });
    await expect.poll(() => whyOutOfSight(toolOf(gm, 'More for the board'))).toBeNull();
    await expect(async () => {
      const [backing, first, last] = await Promise.all(
        [bar, toolOf(gm, 'Move'), toolOf(gm, 'More for the board')].map((part) =>
          part.boundingBox(),
        ),
      );
      expect(Math.abs(last.x + last.width - first.x - backing.width)).toBeLessThan(4);
      expect(last.x > first.x, 'has a second column').toBe(height === 500);
    }).toPass({ timeout: 5000 });
  }
});

test('a whisper in mid-drag does not move the sheet under the finger', async ({ table }) => {
  const director = await table.gmBot();
  const ana = await table.player('Ana', { phone: true });
  await director.send({ type: 'board.open' });
  await carry(ana, 'Ana', [30, 30]);
  const before = await sheetOf(ana);
  const { seats } = (await director.until(({ view }) => view.seats.length > 1)).view;
  await director.send({ type: 'talk.whisper', to: [seats.at(-1).id], text: 'Careful.' });
  await ana.getByRole('region', { name: 'For you' }).waitFor();
  await ana.mouse.move(before.x + before.width * 0.7, before.y + before.height * 0.3, { steps: 3 });
  await ana.mouse.up();
  await expectAt('Ana', [70, 30], ana);
});

test('a half-written card outlasts a change of board, and lies under the tokens', async ({
  table,
}) => {
  const director = await table.gmBot();
  const ana = await table.player('Ana');
  await table.bot('Bruno');
  const words = ana.getByRole('textbox', { name: 'A few words' });
  async function beginCard() {
    await director.send({ type: 'board.open' });
    await toolOf(ana, 'Card').click();
    const { x, y, width, height } = await pieceOf(ana, 'Bruno').boundingBox();
    await ana.mouse.click(x + width / 2, y + height / 2);
  }

  await beginCard();
  await words.fill('A trapdoor');
  await director.send({ type: 'board.close', board: director.view.board.id });
  await expect(words).toBeHidden();
  await beginCard();
  await expect(words).toHaveValue('A trapdoor');
  await ana.button('Put it down').click();
  await pieceOf(ana, 'Card: A trapdoor').waitFor();
  const layerOf = (name) =>
    pieceOf(ana, name).evaluate((piece) => Number(getComputedStyle(piece).zIndex));
  expect(await layerOf('Card: A trapdoor')).toBeLessThan(await layerOf('Bruno'));
});

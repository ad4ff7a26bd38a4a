import { readdirSync, readFileSync } from 'node:fs';
import { inRoot } from '../scripts/lib/project.js';
import { expect, test } from './support/index.ts';

const ROOM_CODE = /\/assets\/(inside|RoomScreen)-[^/]+\.js$/;

/** Keeps requests waiting until the function that it gives is called. */
async function holdBack(page, url: RegExp) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}

/** Chromium stands in for an older browser: to it, a misspelt feature is an unknown one. */
async function withoutFeatures(page, features: RegExp) {
  await page.route(/\.css$/, (route) => {
    const css = readFileSync(inRoot('dist/web/assets', route.request().url().split('/').at(-1)));
    return route.fulfill({ contentType: 'text/css', body: String(css).replace(features, 'x$&') });
  });
}

test('the join form comes before the room’s code, and nothing said meanwhile is missed', async ({
  table,
}) => {
  const director = await table.gmBot();
  const ana = await table.visitor();
  const release = await holdBack(ana, /\/assets\/RoomScreen-[^/]+\.js$/);
  const askedUnprompted = ana.waitForRequest(/\/assets\/RoomScreen-[^/]+\.js$/);
  await ana.goto((await table.links()).player);
  await ana.getByRole('textbox', { name: 'Your name' }).fill('Ana');
  await askedUnprompted;

  await ana.button('Join').click();
  await ana.snapshot();
  await expect(ana.getByText('Opening the room…')).toBeVisible();
  await director.send({ type: 'talk.say', text: 'There you are.' });
  release();
  await ana.button('Use these dice').click();
  await expect(ana.entries('There you are.')).toBeVisible();

  await test.step('coming back, the code does not wait for the server’s answer', async () => {
    const answer = await holdBack(ana, /\/api\/rooms\/\w+$/);
    const asked = ana.waitForRequest(ROOM_CODE);
    await ana.goto('about:blank');
    await ana.goto((await table.links()).player);
    await asked;
    answer();
    await expect(ana.entries('There you are.')).toBeVisible();
  });
});

test('a player whose connection dropped while they typed still gets in', async ({ table }) => {
  const ana = await table.visitor();
  await ana.route(ROOM_CODE, (route) => route.abort());
  const failed = ana.waitForEvent('requestfailed');
  await ana.goto((await table.links()).player);
  await ana.getByRole('textbox', { name: 'Your name' }).fill('Ana');
  await failed;
  await ana.unrouteAll({ behavior: 'wait' });
  await ana.button('Join').click();
  await expect(ana.button('Use these dice')).toBeVisible();
});

test('a browser that is too old is told what to update', async ({ table, problems }) => {
  const links = await table.links();
  const visitor = await table.visitor();
  const advice = /too old[^]*iOS 16\.4[^]*Safari 16\.4[^]*Chrome.* 111[^]*Firefox to 115[^]*OBS 31/;
  const shown = () => visitor.locator('body').innerText();

  await test.step('one that can run the script is not let in', async () => {
    await withoutFeatures(visitor, /color-mix\(/g);
    await visitor.goto(links.player);
    expect(await shown()).toMatch(advice);
    await expect(visitor.locator('main')).toHaveCount(0);
  });

  await test.step('one that cannot parse it is told too, also on the overlay', async () => {
    problems.allow(/Page error/);
    await visitor.route(/\.js$/, (route) =>
      route.fulfill({ contentType: 'text/javascript', body: 'class {{' }),
    );
    await visitor.goto(links.spectator.replace('#', '/overlay#'));
    expect(await shown()).toMatch(advice);
  });
});

// The linters read only our own source. This reads what is served, libraries included.
test('the build holds nothing that is known to break the oldest browsers', () => {
  const tooNew = {
    js: /URL\.(canParse|parse)\b|Intl\.(Segmenter|DurationFormat)|Promise\.(withResolvers|try)\b|(Object|Map)\.groupBy|Array\.fromAsync|AbortSignal\.any|RegExp\.escape|requestIdleCallback|\.(isWellFormed|toWellFormed|checkVisibility|showPopover|isSubsetOf|isDisjointFrom)\(/g,
    css: /light-dark\(|[{;}]&|@scope|@starting-style|:popover-open|\(from /g,
  };
  const names = readdirSync(inRoot('dist/web/assets'));
  for (const [kind, pattern] of Object.entries(tooNew)) {
    const files = names.filter((name) => name.endsWith(`.${kind}`));
    const found = files.flatMap((name) => {
      const matches = readFileSync(inRoot('dist/web/assets', name), 'utf8').match(pattern) ?? [];
      return matches.map((match) => `${match} in ${name}`);
    });
    expect(files).not.toEqual([]);
    expect(found).toEqual([]);
  }
});

import { direct, expect, test } from './support/index.ts';

const heading = (person, name) => person.getByRole('heading', { level: 1, name });
const stakesPanel = (person) => person.getByRole('region', { name: 'Stakes panel' });

test('a wrong, expired or cut-off link gets a page that says so', async ({ table, server }) => {
  const links = await table.links();
  const [address] = links.player.split('#');
  const visitor = await table.visitor();
  const cases = [
    [address, 'This browser has no seat in this room'],
    [links.player.slice(0, -5), 'This link is cut off'],
    [address.slice(0, -3), 'This link is cut off'],
    [`${address}#p${'0'.repeat(32)}`, 'This link is wrong or has expired'],
    [`${address}#s${'0'.repeat(32)}`, 'This link is wrong or has expired'],
    [`${address}#k${'0'.repeat(32)}`, 'This link is wrong or has expired'],
    [`${server.url}r/000000000000#p${'0'.repeat(32)}`, 'This room does not exist'],
    [`${server.url}r/000000000000#k${'0'.repeat(32)}`, 'This room does not exist'],
  ];
  for (const [link, title] of cases) {
    await visitor.goto('about:blank');
    await visitor.goto(link);
    await expect(heading(visitor, title), link).toBeVisible();
  }
});

test('the link that was opened decides the view, tab by tab', async ({ table, server }) => {
  const links = await table.links();
  const gm = await table.gm();
  await expect(stakesPanel(gm)).toBeVisible();
  expect(gm.url()).toBe(links.gm.split('#')[0]);

  const watching = await table.tab(gm, links.spectator);
  await expect(watching.feed).toBeVisible();
  await expect(stakesPanel(watching)).toBeHidden();
  expect((await watching.snapshot()).view.gm).toBeNull();

  const trying = await table.tab(gm, links.player);
  await trying.getByRole('textbox', { name: 'Your name' }).fill('Ana');
  await trying.button('Join').click();
  await expect(trying.button('Use these dice')).toBeVisible();
  expect(trying.url()).not.toContain('#');

  await gm.reload();
  await trying.reload();
  await expect(stakesPanel(gm)).toBeVisible();
  await expect(trying.button('Use these dice')).toBeVisible();

  await test.step('coming back takes no click', async () => {
    const back = await table.tab(gm, links.player);
    await expect(back.button('Use these dice')).toBeVisible();
    expect((await back.snapshot()).view.seats).toHaveLength(2);
  });

  await test.step('a mistyped key does not cost the browser its seat', async () => {
    await gm.goto(`${links.gm.split('#')[0]}#k${'0'.repeat(32)}`);
    await expect(heading(gm, 'This link is wrong')).toBeVisible();
    await gm.goto(server.url);
    await gm.getByRole('button', { name: 'as the GM' }).click();
    await expect(stakesPanel(gm)).toBeVisible();
  });
});

test('joining again after a lost answer gives the same seat', async ({ table }) => {
  const ana = await table.visitor((await table.links()).player);
  const loseAnswer = async (route) => {
    await route.fetch({ url: direct(route.request().url()) });
    await route.abort();
  };
  await ana.route('**/seats', loseAnswer, { times: 1 });

  await ana.getByRole('textbox', { name: 'Your name' }).fill('Ana');
  await ana.button('Join').click();
  await expect(ana.getByRole('alert')).toBeVisible();
  await ana.button('Join').click();

  expect((await ana.snapshot()).view.seats.map(({ name }) => name)).toEqual(['GM', 'Ana']);
});

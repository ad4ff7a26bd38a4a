import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { direct, expect, test as base } from '../support/index.ts';
import type { Engine, Tab } from './engine.ts';
import { firefox } from './firefox.ts';
import { Visitor } from './visitor.ts';
import { webkit } from './webkit.ts';

const OUTCOME = /Clean success|Success with cost|Failure|Fumble/;

const test = base.extend<{ launch: (engine: Engine) => Promise<Visitor> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  launch: async ({}, use, testInfo) => {
    const folder = mkdtempSync(join(tmpdir(), 'open-stakes-browser-'));
    const endings = [];
    let tab: Tab | undefined;
    await use(async (engine) => {
      tab = await engine.launch(folder, (end) => endings.unshift(end));
      return new Visitor(tab);
    });
    try {
      if (tab && testInfo.status !== testInfo.expectedStatus) {
        writeFileSync(testInfo.outputPath('page.png'), await tab.screenshot());
      }
    } finally {
      for (const end of endings) await end();
      // A browser's helpers may still be writing as they end.
      rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
    }
  },
});

for (const engine of [webkit, firefox]) {
  test(`a short scene is played in ${engine.name}`, async ({ table, launch }) => {
    if (engine.missing) console.warn(`SKIPPED: the scene in ${engine.name}, as ${engine.missing}.`);
    test.skip(engine.missing !== null, engine.missing);
    const links = await table.links();
    const director = await table.gmBot();
    const visitor = await launch(engine);

    await test.step('a player joins, and answers the Stakes', async () => {
      await visitor.open(direct(links.player));
      await visitor.type(/^Your name/, 'Ana');
      await visitor.press(/^Join/);
      await visitor.press(/^Use these dice/);
      const { view } = await director.until((room) => room.view.game.characters.length > 0);
      await director.send({ type: 'talk.say', text: 'The **bridge** is guarded.' });
      await visitor.seesInFeed(/The bridge is guarded/);

      await director.send({
        type: 'tic.call',
        characters: [view.game.characters[0].id],
        stakes: 8,
      });
      // Until the call is shown, a Choice would be a declaration.
      await visitor.seesButton(/^Roll$/);
      await visitor.press(/^Words/);
      await visitor.press(/^Roll$/);
      await visitor.seesInFeed(OUTCOME);
    });

    await test.step('the message box grows with its text', async () => {
      const height = () => visitor.run(() => document.activeElement.offsetHeight);
      await visitor.type(/^Message/, 'I');
      const oneLine = await height();
      await visitor.type(/^Message/, ' talk on and on.'.repeat(20));
      await expect.poll(height).toBeGreaterThan(oneLine);
      await visitor.expectNoProblems();
    });

    await test.step('the GM reads the roll, and rolls the next Stakes', async () => {
      await visitor.open(direct(links.gm));
      await visitor.seesInFeed(OUTCOME);
      await visitor.press(/^Roll Stakes/);
      await director.until(({ view }) => view.game.tic.calls.length > 0);
      await visitor.expectNoProblems();
    });
  });
}

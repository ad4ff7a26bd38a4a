import { must } from '@open-stakes/rules';
import type { Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Run } from '../contenders.ts';
import { feedOf, newPage } from '../drivers/browser.ts';
import { takeLongTasks, watchLongTasks } from '../drivers/long-tasks.ts';
import type { StakesTable } from '../drivers/stakes-table.ts';
import { target, type Section } from '../report.ts';
import { withScope } from '../scope.ts';
import { launchStakes, openStakesRoom } from '../servers/stakes.ts';
import { progress } from '../settings.ts';
import { nextMove } from '../workload/play.ts';
import { seededRandom } from '@open-stakes/rules/testing';

const STAGES = [1000, 10_000];
const ROLLS = 30;
const TUMBLE_AND_OUTCOME_MS = 1200;
/** As on a modest phone. */
const CPU_SLOWDOWN = 4;
/** For the browser to collect what filling or paging the feed left behind, which no roll caused. */
const REST_MS = 30_000;
const PAGES_BACK = 20;
const PHONE = { width: 390, height: 844 };

/** Plays until the feed holds so many entries, and waits for the page to show the last. */
async function playUpTo(entries: number, table: StakesTable, page: Page): Promise<void> {
  while (table.entries < entries) await table.play();
  const text = `That makes ${entries}.`;
  await table.send({ seat: 0, command: { type: 'talk.say', text } });
  await feedOf(page).getByText(text).waitFor({ timeout: 300_000 });
}

async function longTasksOnRolls(table: StakesTable, page: Page): Promise<number[]> {
  const random = seededRandom(0);
  const durations: number[] = [];
  await sleep(REST_MS);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await watchLongTasks(page);
  for (let rolls = 0; rolls < ROLLS;) {
    const move = nextMove(table.view, random);
    await table.send(move);
    // A roll's result is drawn only once its dice have tumbled.
    if (move.rolls) await sleep(TUMBLE_AND_OUTCOME_MS);
    const tasks = await takeLongTasks(page);
    if (!move.rolls) continue;
    durations.push(...tasks);
    rolls++;
  }
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return durations;
}

async function countOf(page: Page, moment: string) {
  return {
    When: moment,
    'Entries drawn': await feedOf(page).locator('article').count(),
    'Elements in the feed': await feedOf(page).locator('*').count(),
    'Elements in the page': await page.locator('*').count(),
  };
}

/** A player's page that stays open while the feed grows behind it. */
export function longFeed(run: Run): Promise<Section> {
  return withScope(async (scope) => {
    const { url } = await launchStakes(scope, run);
    const { table, seats } = await openStakesRoom(scope, url, 0);
    const page = await newPage(scope);
    await page.goto(must(seats[1]));
    await feedOf(page).waitFor();

    const rows = [];
    for (const entries of STAGES) {
      progress(`A long feed: playing up to ${entries} entries`);
      await playUpTo(entries, table, page);
      rows.push(await countOf(page, `After ${entries.toLocaleString('en')} entries`));
    }
    progress('A long feed: new rolls, and reading back');
    const onLaptop = await longTasksOnRolls(table, page);
    for (let back = 0; back < PAGES_BACK; back++) {
      await page.getByRole('button', { name: 'Show earlier entries' }).click();
    }
    rows.push(await countOf(page, `After reading back ${PAGES_BACK} times`));
    await page.setViewportSize(PHONE);
    const onPhone = await longTasksOnRolls(table, page);
    const screens = Object.entries({ laptop: onLaptop, phone: onPhone });

    const drawn = rows.map((row) => row['Entries drawn']);
    const growth = Math.max(...drawn) / must(drawn[0]);
    return {
      title: 'A browser with 10,000 feed entries behind it',
      rows,
      notes: screens
        .filter(([, tasks]) => tasks.length > 0)
        .map(([screen, tasks]) => `The longest task on a ${screen} took ${Math.max(...tasks)} ms.`),
      targets: [
        target('Most entries drawn, against those at 1,000', growth, ['at most', 1, '×']),
        ...screens.map(([screen, tasks]) =>
          target(`Long tasks in ${ROLLS} rolls, on a ${screen} with a slowed CPU`, tasks.length, [
            'at most',
            0,
            '',
          ]),
        ),
      ],
    };
  });
}

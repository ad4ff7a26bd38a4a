import { connect, type RoomClient } from '@open-stakes/client';
import { must, type Command } from '@open-stakes/rules';
import type { Page } from '@playwright/test';
import type { Run } from '../contenders.ts';
import { newPage } from '../drivers/browser.ts';
import { takeLongTasks, watchLongTasks } from '../drivers/long-tasks.ts';
import { newStakesRoom } from '../drivers/stakes-table.ts';
import { target, type Section } from '../report.ts';
import { withScope } from '../scope.ts';
import { launchStakes } from '../servers/stakes.ts';
import { progress } from '../settings.ts';

const TOKENS = 50;
const STROKES = 1000;
const POINTS = 60;
const SWEEPS = 10;
const MOVES_A_SWEEP = 20;
/** As on a modest phone. */
const CPU_SLOWDOWN = 4;
const GLIDE_ENDS = `Promise.allSettled(document.querySelector('.sheet').getAnimations().map((each) => each.finished))`;

/** The places of a grid that covers the sheet, row by row. */
function spotOf(index: number, count: number) {
  const columns = Math.ceil(Math.sqrt(count));
  const [across, down] = [(index % columns) / columns, Math.floor(index / columns) / columns];
  return { x: Math.round(3600 * across - 1750), y: Math.round(2200 * down - 1050) };
}

/** A scrawl like a handwritten word. */
function scrawl(index: number): number[] {
  const { x, y } = spotOf(index, STROKES);
  const points = Array.from({ length: POINTS }, (_, step) => [
    x + 4 * step + 40 * Math.cos(step / 2),
    y + 50 * Math.sin(step / 2 + index),
  ]);
  return points.flat().map(Math.round);
}

async function fillBoard(gm: RoomClient): Promise<void> {
  async function send(command: Command) {
    const answer = await gm.send(command);
    if (answer.status !== 'done') throw new Error(answer.message);
    return answer.created;
  }
  const board = must(await send({ type: 'board.open' }));
  for (let index = 0; index < TOKENS; index++) {
    const token = { role: 'npc', name: `Guard ${index}`, ...spotOf(index, TOKENS) } as const;
    await send({ type: 'board.addToken', board, ...token });
  }
  for (let index = 0; index < STROKES; index++) {
    await send({ type: 'board.draw', board, points: scrawl(index) });
  }
}

/** Drags the sheet back and forth, and fails if it does not follow. */
async function pan(page: Page): Promise<void> {
  const frame = must(await page.getByRole('application', { name: 'Sheet' }).boundingBox());
  const [x, y] = [frame.x + frame.width / 2, frame.y + frame.height / 2];
  const token = page.getByLabel('Guard 0', { exact: true });
  const before = must(await token.boundingBox());
  await page.mouse.move(x, y);
  await page.mouse.down();
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    const offset = sweep % 2 === 0 ? 120 : -120;
    await page.mouse.move(x + offset, y + offset, { steps: MOVES_A_SWEEP });
  }
  const isStill = must(await token.boundingBox()).x === before.x;
  await page.mouse.move(x, y);
  await page.mouse.up();
  if (isStill) throw new Error('The board did not pan.');
}

/** Pans the whole sheet, zooms in, and pans again. */
async function lookAround(page: Page, slowdown: number) {
  const cpu = slowdown === 1 ? 'at full speed' : `slowed ${slowdown} times`;
  await page.getByRole('button', { name: 'Whole sheet' }).click();
  await page.evaluate(GLIDE_ENDS);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });

  async function tasksIn(act: string, work: () => Promise<void>) {
    await takeLongTasks(page);
    await work();
    const tasks = await takeLongTasks(page);
    return { CPU: cpu, Act: act, 'Long tasks': tasks.length, 'Longest, ms': Math.max(0, ...tasks) };
  }
  const whole = await tasksIn('Panning the whole sheet', () => pan(page));
  const zooming = await tasksIn('Zooming in with the wheel', async () => {
    for (let notch = 0; notch < 8; notch++) await page.mouse.wheel(0, -120);
  });
  const close = await tasksIn('Panning close up', () => pan(page));
  return { cpu, rows: [whole, zooming, close], inPans: whole['Long tasks'] + close['Long tasks'] };
}

/** A player looks around a crowded board. */
export function fullBoard(run: Run): Promise<Section> {
  return withScope(async (scope) => {
    const { url } = await launchStakes(scope, run);
    const { seats } = await newStakesRoom(url);
    const gm = connect(must(seats[0]));
    scope.defer(() => gm.close());
    progress('A full board: drawing');
    await fillBoard(gm);

    const page = await newPage(scope);
    await page.goto(must(seats[1]));
    await page
      .getByLabel('Drawing')
      .locator('path')
      .nth(STROKES - 1)
      .waitFor();
    await watchLongTasks(page);
    progress('A full board: panning');
    const results = [await lookAround(page, 1), await lookAround(page, CPU_SLOWDOWN)];
    return {
      title: `A board with ${TOKENS} tokens and ${STROKES.toLocaleString('en')} strokes`,
      rows: results.flatMap(({ rows }) => rows),
      notes: [`Each stroke has ${POINTS} points.`],
      targets: results.map(({ cpu, inPans }) =>
        target(`Long tasks in panning a full board, CPU ${cpu}`, inPans, ['at most', 0, '']),
      ),
    };
  });
}

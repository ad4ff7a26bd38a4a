import { createdRoom, feedPage } from '@open-stakes/protocol';
import { must } from '@open-stakes/rules';
import { once } from 'node:events';
import { openAsBlob } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod/mini';
import type { Run } from '../contenders.ts';
import type { Table } from '../drivers/table.ts';
import { succeeded, Visitor } from '../drivers/visitor.ts';
import { saturating, WARM_UP_SECONDS } from '../load.ts';
import { target, type Section } from '../report.ts';
import { withScope, type Scope } from '../scope.ts';
import type { Server } from '../servers/process.ts';
import { launchStakes, openStakesRoom } from '../servers/stakes.ts';
import { progress } from '../settings.ts';
import { median, percentile } from '../stats.ts';
import { injuriesOf, largestPlan, picture, writeFullRoom } from '../workload/full-room.ts';

const QUIET_PAUSE_MS = 20;
const REST_MS = 5000;
const PAGES = 200;
const VIEWERS = 100;
/** Long enough for every buffer between the server and a stalled viewer to fill. */
const STALL_MS = 3000;
const ROUNDS = 5;
const MB = 1e6;

const pictureList = z.object({ images: z.array(z.object({ id: z.string() })) });

/** Plays in the quiet room for as long as the neighbour is busy. */
export async function during(
  server: Server,
  quiet: Table,
  name: string,
  work: () => Promise<unknown>,
) {
  progress(`Neighbour: ${name}`);
  await server.holds();
  const neighbour = { isBusy: true };
  const working = work().finally(() => (neighbour.isBusy = false));
  const latencies: number[] = [];
  while (neighbour.isBusy) {
    latencies.push(await quiet.play());
    await sleep(QUIET_PAUSE_MS);
  }
  await working;
  const { longest, longestCollection } = await server.holds();
  return {
    'The neighbour': name,
    'Quiet commands': latencies.length,
    'Quiet p50 ms': median(latencies),
    'Quiet p99 ms': percentile(latencies, 99),
    'Longest hold ms': longest,
    'Longest GC ms': longestCollection,
  };
}

async function pictureIds(gm: Visitor): Promise<string[]> {
  return pictureList.parse(await (await gm.fetch('images')).json()).images.map(({ id }) => id);
}

async function pageTheFeed(gm: Visitor): Promise<void> {
  let query = '';
  for (let page = 0; page < PAGES; page++) {
    const { entries } = feedPage.parse(await (await gm.fetch(`feed${query}`)).json());
    query = `?before=${must(entries[0]).id}`;
    await gm.download('feed?kind=scene.ended', 'spectator');
  }
  await gm.download('feed', 'spectator');
  await gm.download('recap', 'spectator');
  await gm.download('recap');
  for (const route of ['chronicle', 'previously?session=1', 'search?q=nowhere']) {
    await gm.download(route);
  }
}

async function servePictures(gm: Visitor): Promise<void> {
  const ids = await pictureIds(gm);
  const viewers = Array.from({ length: VIEWERS }, (_, viewer) => ids[viewer % ids.length]);
  await Promise.all(viewers.map((id) => gm.download(`images/${must(id)}`)));
  const { url, headers } = gm.route(`images/${must(ids[0])}`);
  await succeeded(fetch(url, { method: 'DELETE', headers }));
  await gm.post('images', picture());
}

async function moveTheLibrary(scope: Scope, gm: Visitor, url: string): Promise<void> {
  await gm.download('prep');
  const file = await (await gm.fetch('prep/export')).blob();
  await (await Visitor.inNewRoom(scope, url)).post('prep/import', file);
}

async function sendCostlyCommands(gm: Visitor): Promise<void> {
  for (let round = 0; round < ROUNDS; round++) {
    const { game, seats } = await gm.view();
    const characters = game.characters.map(({ id }) => id);
    if (round === 0) for (const injury of injuriesOf(characters)) await gm.send(injury);
    await gm.send({ type: 'talk.say', text: '🇳🇿'.repeat(4000) });
    await gm.send({ type: 'talk.roll', formula: '100d1000' }, must(seats[0]).dice.commitment);
    await gm.send({ type: 'scene.start', plan: largestPlan('The largest scene') });
    await gm.send({ type: 'tic.passDays', day: game.tic.day, days: round === 0 ? 365 : 1 });
    await gm.send({ type: 'undo', step: must((await gm.view()).gm?.undo).step });
    await gm.send({ type: 'tic.endSession', session: game.session });
    // A socket may ask for one snapshot a second.
    await sleep(1000);
  }
}

/** What viewers who ask for a picture, and then read none of it, add to the server's memory. */
function costOfStalledViewers(server: Server, gm: Visitor): Promise<number> {
  return withScope(async (scope) => {
    const { url, headers } = gm.route(`images/${must((await pictureIds(gm))[0])}`);
    const before = await server.usage();
    const requests = Array.from({ length: VIEWERS }, () => get(url, { headers, agent: false }));
    scope.defer(() => requests.map((request) => request.destroy()));
    await Promise.all(requests.map((request) => once(request, 'response')));
    await sleep(STALL_MS);
    return ((await server.usage()).rss - before.rss) / MB;
  });
}

export function neighbour(run: Run): Promise<Section> {
  return withScope(async (scope) => {
    progress('Neighbour: filling a room');
    const file = join(scope.tempFolder(), 'room.json');
    const maker = await launchStakes(scope, run);
    await writeFullRoom(scope, maker.url, file);
    // In a new process, where no earlier work has left memory to spare.
    const fresh = await launchStakes(scope, run);
    const viewed = await Visitor.inNewRoom(scope, fresh.url);
    await viewed.post('images', picture());
    const viewersCost = await costOfStalledViewers(fresh, viewed);

    const server = await launchStakes(scope, run);
    const { table: quiet } = await openStakesRoom(scope, server.url, 0);
    await saturating(WARM_UP_SECONDS)([quiet]);
    const rows: Awaited<ReturnType<typeof during>>[] = [];
    async function measure(name: string, work: () => Promise<unknown>): Promise<void> {
      rows.push(await during(server, quiet, name, work));
    }

    const body = await openAsBlob(file);
    const made: { gm?: Visitor } = {};
    await measure('rests', () => sleep(REST_MS));
    await measure(`imports ${Math.round(body.size / MB)} MB, and joins`, async () => {
      const answer = await succeeded(
        fetch(`${server.url}api/rooms/import`, { method: 'POST', body }),
      );
      made.gm = await Visitor.open(scope, createdRoom.parse(await answer.json()));
    });
    const gm = must(made.gm);
    await measure('exports', () => gm.download('export'));
    await measure('pages, searches and recaps its feed', () => pageTheFeed(gm));
    await measure(`serves ${VIEWERS} pictures, and replaces one`, () => servePictures(gm));
    await measure('moves its library', () => moveTheLibrary(scope, gm, server.url));
    await measure('sends the costliest commands', () => sendCostlyCommands(gm));
    const { url, headers } = gm.route('');
    gm.leave();
    await measure('is deleted', () => succeeded(fetch(url, { method: 'DELETE', headers })));

    const longest = Math.max(...rows.map((row) => row['Longest hold ms']));
    return {
      title: 'A quiet room, beside a room at its limits',
      rows,
      notes: [],
      targets: [
        target('The longest hold on the event loop', longest, ['at most', 50, ' ms']),
        target(`Memory for ${VIEWERS} stalled viewers of a picture`, viewersCost, [
          'under',
          100,
          ' MB',
        ]),
      ],
    };
  });
}

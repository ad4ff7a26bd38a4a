import { createdRoom, searchPage } from '@open-stakes/protocol';
import { must } from '@open-stakes/rules';
import { randomBytes } from 'node:crypto';
import * as z from 'zod/mini';
import type { Run } from '../contenders.ts';
import { succeeded, Visitor } from '../drivers/visitor.ts';
import { saturating, WARM_UP_SECONDS } from '../load.ts';
import { target, type Section } from '../report.ts';
import { withScope, type Scope } from '../scope.ts';
import { launchStakes, openStakesRoom } from '../servers/stakes.ts';
import { progress } from '../settings.ts';
import { median, now } from '../stats.ts';
import { during } from './neighbour.ts';

const ENTRIES = 100_000;
/** So many entries come from real play. They are then repeated, to make a campaign. */
const PLAYED = 2000;
const ENTRIES_A_LINE = 4;
const REPEATS = 9;

const LINE = 'The guards cross the courtyard, and someone laughs behind a mask at the far door.';
/** It is said once, at the very start, so a search for it reads the whole feed. */
const OLDEST = 'The Cardinal played his role at the Таверна, and kept 100% of it.';
const QUERIES = {
  'A rare word': 'cardinal',
  'Two words': 'cardinal kept',
  'A word in Cyrillic': 'таверна',
  'A sign': '100%',
  'A word that also names a stored field': 'role',
  'A common word': 'courtyard',
  'A word of rolls, whose rulings are read too': 'fumble',
};

const exported = z.looseObject({ feed: z.array(z.looseObject({ entry: z.looseObject({}) })) });

/** A room of both games' rolls and rulings, with a line of talk among every few. */
async function longCampaign(scope: Scope, url: string): Promise<Visitor> {
  const { table, seats, player, spectator } = await openStakesRoom(scope, url, 0);
  const narrate = (text: string) =>
    table.send({ seat: 0, command: { type: 'talk.narrate', text } });
  await narrate(OLDEST);
  for (let lines = 0; table.entries < PLAYED;) {
    await table.play();
    if (table.entries > (lines + 1) * ENTRIES_A_LINE) await narrate(`${LINE} ${lines++}`);
  }

  const links = { gm: must(seats[0]), player, spectator };
  const gm = await Visitor.open(scope, { links });
  const file = exported.parse(await (await gm.fetch('export')).json());
  const played = file.feed.filter((item) => !JSON.stringify(item).includes(OLDEST));
  while (file.feed.length < ENTRIES) {
    const item = must(played[file.feed.length % played.length]);
    file.feed.push({ ...item, entry: { ...item.entry, id: `e${randomBytes(7).toString('hex')}` } });
  }
  const body = JSON.stringify(file);
  const answer = await succeeded(fetch(`${url}api/rooms/import`, { method: 'POST', body }));
  return Visitor.open(scope, createdRoom.parse(await answer.json()));
}

async function timeSearch(gm: Visitor, query: string): Promise<number> {
  const start = now();
  const answer = await gm.fetch(`search?q=${encodeURIComponent(query)}`);
  const { entries } = searchPage.parse(await answer.json());
  if (entries.length === 0) throw new Error(`A search for ${query} found nothing.`);
  return now() - start;
}

export function search(run: Run): Promise<Section> {
  return withScope(async (scope) => {
    progress('Search: filling a room');
    const server = await launchStakes(scope, run);
    const gm = await longCampaign(scope, server.url);
    const { table: quiet } = await openStakesRoom(scope, server.url, 1);
    await saturating(WARM_UP_SECONDS)([quiet]);

    const rows = [];
    for (const [name, query] of Object.entries(QUERIES)) {
      const times: number[] = [];
      const beside = await during(server, quiet, `searches for ${query}`, async () => {
        while (times.length < REPEATS) times.push(await timeSearch(gm, query));
      });
      rows.push({
        Search: name,
        'p50 ms': median(times),
        'Slowest ms': Math.max(...times),
        'Quiet p99 ms': beside['Quiet p99 ms'],
        'Longest hold ms': beside['Longest hold ms'],
      });
    }

    const slowest = Math.max(...rows.map((row) => row['p50 ms']));
    const longest = Math.max(...rows.map((row) => row['Longest hold ms']));
    return {
      title: 'A search of 100,000 entries, beside a quiet room',
      rows,
      notes: [],
      targets: [
        target('The slowest kind of search, at the median', slowest, ['under', 200, ' ms']),
        target('The longest hold on the event loop', longest, ['at most', 50, ' ms']),
      ],
    };
  });
}

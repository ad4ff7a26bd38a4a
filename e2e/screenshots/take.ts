// `npm run screenshots`: plays an evening of each game, and keeps the moments that the docs show.
import { inRoot } from '../../scripts/lib/project.js';
import { Evening } from '../evening/evening.ts';
import { playPips } from '../evening/pips.ts';
import { playTic } from '../evening/tic.ts';
import { expect, test } from '../support/index.ts';
import { illustrate, LAGOON, OPEN_SEA } from './art.ts';

test.use({ scriptedDice: true });

const devices = {
  gm: { viewport: { width: 1360, height: 850 } },
  player: { phone: true, deviceScaleFactor: 1.5 },
};

for (const [game, play, scenery, files] of [
  [
    'TIC',
    playTic,
    LAGOON,
    { 'gm: failure': 'tic-gm', 'player: choice': 'tic-player', 'spectator: fight': 'spectator' },
  ],
  ['pips', playPips, OPEN_SEA, { 'gm: dangers': 'pips-gm', 'player: pivotal roll': 'pips-player' }],
]) {
  test(`screenshots of ${game}`, async ({ table }) => {
    const taken = [];
    async function look(moment, person, who) {
      const file = files[`${who}: ${moment}`];
      if (!file) return;
      const path = inRoot(`docs/images/${file}.jpg`);
      await person.waitForFunction(() =>
        [...document.images].every(({ complete, loading }) => complete || loading === 'lazy'),
      );
      // A toast would take the place of the room's title.
      await person
        .getByText('The GM says yes: no roll needed.', { exact: true })
        .waitFor({ state: 'hidden' });
      await person.screenshot({ path, quality: 88 });
      taken.push(file);
    }
    const evening = await Evening.begin(table, { look, devices });
    await evening.director.send({ type: 'room.rename', title: 'Thursday stories' });
    await illustrate(evening, await table.visitor(), scenery);
    await play(evening);
    expect(taken.toSorted()).toEqual(Object.values(files).toSorted());
  });
}

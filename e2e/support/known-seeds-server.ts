// The real server with the real settings, but with seeds that the test knows.
import { Command } from 'commander';
import { addOptions, serveOptions, settingsOf } from '../../apps/server/src/cli/options.ts';
import { startServer } from '../../apps/server/src/server.ts';
import { KnownSeeds } from './seeds.ts';

const settings = settingsOf(addOptions(new Command(), serveOptions()).parse());
const seeds = new KnownSeeds(process.env.SEEDS_FILE);

await startServer(settings, {
  newSeed: (seat) => seeds.draw(seat),
  webFolder: process.env.WEB_ROOT,
});

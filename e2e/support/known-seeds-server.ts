// The real server with the real settings, but with seeds that the test knows.
import { settingsFromEnvironment } from '../../apps/server/src/cli/options.ts';
import { startServer } from '../../apps/server/src/server.ts';
import { KnownSeeds } from './seeds.ts';

const seeds = new KnownSeeds(process.env.SEEDS_FILE);

await startServer(settingsFromEnvironment(), {
  newSeed: (seat) => seeds.draw(seat),
  webFolder: process.env.WEB_ROOT,
});

// The real server with the real settings, but with seeds that the test knows, and any
// stand-in for Discord that it has started.
import { settingsFromEnvironment } from '../../apps/server/src/cli/options.ts';
import { startServer } from '../../apps/server/src/server.ts';
import { KnownSeeds } from './seeds.ts';

const seeds = new KnownSeeds(process.env.SEEDS_FILE);

const discordOrigin = process.env.DISCORD_STAND_IN;
const settings = { ...settingsFromEnvironment(), discord: discordOrigin !== undefined };

const server = await startServer(settings, {
  discordOrigin,
  newSeed: (seat) => seeds.draw(seat),
  webFolder: process.env.WEB_ROOT,
});
process.on('SIGTERM', () => void server.stop().then(() => process.exit(0)));

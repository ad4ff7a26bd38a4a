// npm runs this before packing, and when it installs from a git URL.
import { ALL_PARTS, buildParts } from './build/parts.js';
import { install } from './lib/install.js';
import { hasSources } from './lib/project.js';

// pnpm runs it too, at the end of the very install that this script starts.
const calledByPnpm = process.env.npm_config_user_agent?.startsWith('pnpm/') ?? false;

if (hasSources() && !calledByPnpm) {
  await install();
  await buildParts(ALL_PARTS);
}

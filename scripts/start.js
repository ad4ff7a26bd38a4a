// `npm start`: installs and builds whatever is missing or out of date, then serves.
import { APP_PARTS, buildParts } from './build/parts.js';
import { install } from './lib/install.js';
import { hasSources } from './lib/project.js';

if (hasSources()) {
  await install();
  await buildParts(APP_PARTS);
}
await import('../dist/cli.js');

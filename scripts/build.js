// `npm run build`, or `npm run build -- server web` for some parts only.
import { ALL_PARTS, buildParts } from './build/parts.js';
import { install } from './lib/install.js';
import { fail } from './lib/run.js';

const named = process.argv.slice(2);
const unknown = named.find((name) => !ALL_PARTS.includes(name));
if (unknown) fail(`There is no part called "${unknown}". The parts are ${ALL_PARTS.join(', ')}.`);

await install();
await buildParts(named.length > 0 ? named : ALL_PARTS);

// `npm test`, or `npm test -- lint types` for some steps only.
import { ALL_PARTS, buildParts } from './build/parts.js';
import { ensureChromium } from './lib/chromium.js';
import { install } from './lib/install.js';
import { fail, succeeds } from './lib/run.js';

const STEPS = {
  format: () => succeeds('prettier', ['--check', '--cache', '--log-level', 'warn', '.']),
  lint: () => succeeds('eslint', ['--max-warnings', '0', '.']),
  types: () => succeeds('tsc', []),
  svelte: () => succeeds('svelte-check', ['--workspace', 'apps/web', '--fail-on-warnings']),
  async unit() {
    await buildParts(ALL_PARTS);
    return succeeds('vitest', ['run']);
  },
  async browser() {
    await ensureChromium();
    return succeeds('playwright', ['test']);
  },
};

const all = Object.keys(STEPS);
const named = process.argv.slice(2);
const unknown = named.find((name) => !all.includes(name));
if (unknown) fail(`There is no step called "${unknown}". The steps are ${all.join(', ')}.`);

await install();

// Every step runs, so that one run shows all that is wrong.
const results = [];
for (const name of named.length > 0 ? named : all) {
  console.log(`\n── ${name}`);
  const started = performance.now();
  const passed = await STEPS[name]();
  results.push({ name, passed, seconds: Math.round((performance.now() - started) / 1000) });
}

console.log();
for (const { name, passed, seconds } of results) {
  console.log(`${passed ? 'passed' : 'FAILED'}  ${name} (${seconds} s)`);
}
process.exitCode = results.every(({ passed }) => passed) ? 0 : 1;

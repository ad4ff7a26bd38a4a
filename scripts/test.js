// `npm test`, or `npm test -- lint types` for some steps only.
import { ALL_PARTS, buildParts } from './build/parts.js';
import { ensureChromium } from './lib/chromium.js';
import { install } from './lib/install.js';
import { fail, runAside } from './lib/run.js';

const STEPS = {
  format: () => runAside('prettier', ['--check', '--cache', '--log-level', 'warn', '.']),
  lint: () => runAside('eslint', ['--max-warnings', '0', '.']),
  css: () => runAside('stylelint', ['apps/web/src/**/*.{css,svelte}']),
  types: () => runAside('tsc', []),
  svelte: () => runAside('svelte-check', ['--workspace', 'apps/web', '--fail-on-warnings']),
  unit: () => runAside('vitest', ['run']),
  browser: () =>
    noBrowser
      ? { passed: false, output: `The browser tests did not run. ${noBrowser}` }
      : runAside('playwright', ['test']),
};

/** The checks use one core each and the tests often wait, so the two lanes run side by side. */
const LANES = [
  ['types', 'svelte', 'format', 'css', 'lint'],
  ['unit', 'browser'],
];

const all = Object.keys(STEPS);
const named = process.argv.slice(2);
const unknown = named.find((name) => !all.includes(name));
if (unknown) fail(`There is no step called "${unknown}". The steps are ${all.join(', ')}.`);
const wanted = named.length > 0 ? named : all;

await install();
const noBrowser = wanted.includes('browser') ? await ensureChromium() : null;
if (wanted.includes('unit')) await buildParts(ALL_PARTS);

// Every step runs, so that one run shows all that is wrong.
const results = [];
async function runLane(lane) {
  for (const name of lane.filter((step) => wanted.includes(step))) {
    console.log(`── ${name} has started`);
    const started = performance.now();
    const { passed, output } = await STEPS[name]();
    console.log(`── ${name} has ${passed ? 'passed' : 'FAILED'}\n${output}`);
    results.push({ name, passed, seconds: Math.round((performance.now() - started) / 1000) });
  }
}
await Promise.all(LANES.map(runLane));

for (const { name, passed, seconds } of results) {
  console.log(`${passed ? 'passed' : 'FAILED'}  ${name} (${seconds} s)`);
}
process.exitCode = results.every(({ passed }) => passed) ? 0 : 1;

// `npm run simulate -- [commands] [first seed]`
import { simulate } from './simulate.ts';

const COMMANDS_IN_A_ROOM = 4000;

const [commands = 1_000_000, firstSeed = 1000] = process.argv.slice(2).map(Number);
const totals = { commands: 0 };
const failedSeeds = [];

let seed = firstSeed;
for (; totals.commands < commands; seed++) {
  const { violations, counts } = await simulate({ seed, commands: COMMANDS_IN_A_ROOM });
  for (const [what, count] of Object.entries(counts)) totals[what] = (totals[what] ?? 0) + count;
  const [first] = violations;
  if (first) failedSeeds.push(seed);
  const verdict = first ? `BROKE "${first.check}": ${first.detail}` : 'held';
  console.log(`seed ${seed}, ${totals.commands.toLocaleString('en')} commands so far: ${verdict}`);
}

console.table(Object.fromEntries(Object.entries(totals).sort()));
console.log(`${seed - firstSeed} rooms in ${Math.round(process.uptime())} s`);
console.log(`Seeds that failed: ${failedSeeds.join(', ') || 'none'}`);
process.exitCode = failedSeeds.length > 0 ? 1 : 0;

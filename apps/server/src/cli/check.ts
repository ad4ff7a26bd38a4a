import { countOf } from '@open-stakes/rules';
import type { Command } from 'commander';
import { createLog } from '../log.ts';
import { checkStore, type Findings } from '../storage/check.ts';
import { addOptions, settingsOf, storeOptions } from './options.ts';

const IF_THE_FILE_IS_DAMAGED = [
  'Stop the server, and keep a copy of the whole data folder or database as it is now.',
  'Restore the newest backup that passes this check. The hosting manual says how.',
  'With no backup, have each GM export their room, and import the exports on a new, empty store.',
  "For SQLite rooms that no longer open, the sqlite3 program's .recover may save some.",
];

const IF_ROOMS_ARE_DAMAGED = [
  'Run "open-stakes backup" now, to keep all that is left. The other rooms can go on playing.',
  'Start a second server on an earlier backup, where the GM of each room above can export it.',
  'Import that export here, and delete the damaged room.',
  'With no backup, a room that still opens can be exported and imported as it is.',
];

function report({ rooms, fileFaults, roomFaults }: Findings): string[] {
  const faults = [
    ...fileFaults.map((fault) => `The database reports: ${fault}`),
    ...roomFaults.map(({ room, fault }) => `Room ${room}: ${fault}.`),
  ];
  if (faults.length === 0) return [`The store is sound: ${countOf(rooms, 'room')} checked.`];
  const steps = fileFaults.length > 0 ? IF_THE_FILE_IS_DAMAGED : IF_ROOMS_ARE_DAMAGED;
  return [
    'The store is damaged.',
    ...faults.map((fault) => `  ${fault}`),
    'What to do:',
    ...steps.map((step, index) => `  ${index + 1}. ${step}`),
  ];
}

export function addCheckCommand(program: Command): void {
  const command = program
    .command('check')
    .description('say whether the store is sound, even while the server runs; exits 1 if not');
  addOptions(command, storeOptions()).action(async () => {
    const findings = await checkStore(settingsOf(command), createLog());
    console.log(report(findings).join('\n'));
    if (findings.fileFaults.length + findings.roomFaults.length > 0) process.exitCode = 1;
  });
}

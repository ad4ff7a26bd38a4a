import type { Command } from 'commander';
import { backUp } from '../storage/backup.ts';
import { addOptions, settingsOf, storeOptions } from './options.ts';

export function addBackupCommand(program: Command): void {
  const command = program
    .command('backup')
    .description('copy every room to a new file, even while the server runs')
    .argument('<file>', 'the file to write');
  addOptions(command, storeOptions()).action(async (file: string) => {
    await backUp(settingsOf(command), file);
    console.log(`Backed up to ${file}`);
  });
}

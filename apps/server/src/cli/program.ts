import { Command } from 'commander';
import manifest from '../../../../package.json' with { type: 'json' };
import { HostError } from '../problems.ts';
import { addVerifyCommand } from './verify.ts';
import { addBackupCommand } from './backup.ts';
import { addCheckCommand } from './check.ts';
import { addGmLinkCommand } from './gm-link.ts';
import { addRoomsCommand } from './rooms.ts';
import { addServeCommand } from './serve.ts';

export async function runCli(argv: string[]): Promise<void> {
  const program = new Command(manifest.name)
    .description(manifest.description)
    .version(manifest.version);
  addServeCommand(program);
  addVerifyCommand(program);
  addBackupCommand(program);
  addCheckCommand(program);
  addRoomsCommand(program);
  addGmLinkCommand(program);

  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (!(error instanceof HostError)) throw error;
    program.error(`error: ${error.message}`);
  }
}

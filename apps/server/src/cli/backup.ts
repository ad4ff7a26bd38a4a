import type { Command } from 'commander';
import { backUp } from '../storage/backup.ts';
import { addOptions, settingsOf, storeOptions } from './options.ts';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Lets `work` clear up after Ctrl-C or the like, and then ends the process by that same signal. */
async function interruptibly(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  const received: NodeJS.Signals[] = [];
  function interrupt(signal: NodeJS.Signals): void {
    received.push(signal);
    controller.abort();
  }

  for (const signal of ENDING_SIGNALS) process.on(signal, interrupt);
  try {
    await work(controller.signal);
  } finally {
    for (const signal of ENDING_SIGNALS) process.off(signal, interrupt);
    if (received[0]) process.kill(process.pid, received[0]);
  }
}

export function addBackupCommand(program: Command): void {
  const command = program
    .command('backup')
    .description('copy every room to a new file, even while the server runs')
    .argument('<file>', 'the file to write');
  addOptions(command, storeOptions()).action(async (file: string) => {
    await interruptibly((signal) => backUp(settingsOf(command), file, signal));
    console.log(`Backed up to ${file}`);
  });
}

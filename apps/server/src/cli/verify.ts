import { countOf, type DiceAudit } from '@open-stakes/rules';
import type { Command } from 'commander';
import { createReadStream } from 'node:fs';
import { NotTextError } from '../transfer/decode.ts';
import { codeOf, HostError, messageOf } from '../problems.ts';
import { FOREIGN_FILE, VerifyError } from '../transfer/receipts-file.ts';
import { nameOfRecord, verify } from '../transfer/verify.ts';

const UNREADABLE: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder. Name a file of receipts or a room export.',
  EACCES: 'You are not allowed to read this file.',
};

function summarize({ receipts, dice, seats, reseeds }: DiceAudit): string[] {
  if (seats === 0) return ['The file holds no receipts, so there is nothing to check.'];
  const counts = [
    countOf(receipts, 'receipt'),
    countOf(dice, 'die', 'dice'),
    countOf(seats, 'seat'),
    countOf(reseeds.length, 'reseed'),
  ];
  return [
    ...reseeds.map((reseed) => `Reseed in place of ${nameOfRecord(reseed)}, as after a restore.`),
    `OK: ${counts.join(', ')}. Every face recomputes, and no chain has a gap.`,
  ];
}

function explain(error: unknown): string {
  if (error instanceof VerifyError) return error.message;
  if (error instanceof NotTextError) return `${FOREIGN_FILE} ${error.message}`;
  const code = codeOf(error);
  if (code === null) throw error;
  return UNREADABLE[code] ?? messageOf(error);
}

async function verifyFile(file: string): Promise<void> {
  try {
    const audit = await verify(file === '-' ? process.stdin : createReadStream(file));
    console.log(summarize(audit).join('\n'));
  } catch (error) {
    throw new HostError(`${file}: ${explain(error)}`, { cause: error });
  }
}

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description('check the dice receipts in a file, offline; exits 1 at the first bad one')
    .argument('<file>', 'receipts as JSON Lines, or a room export; - for standard input')
    .action(verifyFile);
}

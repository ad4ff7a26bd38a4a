import { commandEnvelope, type Limits, type Problem } from '@open-stakes/protocol';
import { parseInput } from '@open-stakes/rules';
import type { Envelope } from '../rooms/run-command.ts';

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1));
}

/** Checks depth first, since measuring or parsing a very deep value would overflow the stack. */
export function readEnvelope(message: unknown, limits: Limits): Envelope | Problem {
  const { messageDepth, messageBytes } = limits;
  if (isDeeperThan(message, messageDepth)) {
    return { code: 'too-large', message: `A message can be nested at most ${messageDepth} deep.` };
  }
  if (Buffer.byteLength(JSON.stringify(message ?? null)) > messageBytes) {
    const bytes = messageBytes.toLocaleString('en');
    return { code: 'too-large', message: `A message can have at most ${bytes} bytes.` };
  }
  const parsed = parseInput(commandEnvelope, message);
  return parsed.ok ? parsed.value : parsed.refusal;
}

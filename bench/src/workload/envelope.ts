import type { CommandEnvelope } from '@open-stakes/protocol';
import { must, type RoomView } from '@open-stakes/rules';
import { randomUUID } from 'node:crypto';
import type { Move } from './play.ts';

function randomHex(): string {
  return randomUUID().replaceAll('-', '');
}

/** What the real client would send: a random id and, for a roll, a commitment and a nonce. */
export function envelopeFor(view: RoomView, { seat, command, rolls }: Move): CommandEnvelope {
  const id = randomHex();
  if (!rolls) return { id, command };
  const { commitment } = must(view.seats[seat]).dice;
  return { id, command, dice: { commitment, nonce: randomHex() } };
}

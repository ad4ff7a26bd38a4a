import { hashKey, identify, join } from '@open-stakes/rules';
import { BAD_KEY, ProblemError } from '../problems.ts';
import { environmentOf } from './environment.ts';
import type { Journal } from './journal.ts';
import type { Surroundings } from './ports.ts';
import { MOST_ATTEMPTS, TOO_BUSY } from './run-command.ts';

export interface Newcomer {
  playerKey: string;
  name: string;
  /** The key that the newcomer made for the seat. Asking again with it gives the same seat. */
  key: string;
}

export async function takeSeat(
  journal: Journal,
  { playerKey, name, key }: Newcomer,
  surroundings: Surroundings,
): Promise<string> {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    await journal.catchUp();
    const { state } = journal;
    const holder = identify(state, key);
    if (holder?.kind === 'seat') return holder.seat.id;
    if (identify(state, playerKey)?.kind !== 'player') throw new ProblemError(BAD_KEY);

    const decision = join(state, { name, keyHash: hashKey(key) }, environmentOf(surroundings));
    if (!decision.ok) throw new ProblemError(decision.refusal);
    const { created } = decision.transition;
    if ((await journal.append(decision.transition, null)) && created !== null) return created;
  }
  throw new ProblemError(TOO_BUSY);
}

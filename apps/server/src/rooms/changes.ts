import {
  hashKey,
  identify,
  join,
  type Decision,
  type Environment,
  type RoomState,
  type Transition,
} from '@open-stakes/rules';
import { BAD_KEY, ProblemError } from '../problems.ts';
import { environmentOf } from './environment.ts';
import type { Journal } from './journal.ts';
import type { RoomDependencies } from './ports.ts';
import { MOST_ATTEMPTS, TOO_BUSY } from './run-command.ts';

/** A step that comes by a route rather than a command. Null when there is nothing left to do. */
export type Change = (state: RoomState, environment: Environment) => Decision | null;

/** Decides again for as long as other nodes get there first. Throws a refusal. */
export async function commitChange(
  journal: Journal,
  change: Change,
  dependencies: RoomDependencies,
): Promise<Transition | null> {
  const sender = { commandId: dependencies.randomness.newKey(), seat: null };
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    await journal.catchUp();
    const decision = change(journal.state, environmentOf(dependencies));
    if (decision === null) return null;
    if (!decision.ok) throw new ProblemError(decision.refusal);
    if (await journal.append(decision.transition, sender)) return decision.transition;

    // A commit that lands but reports a failure is tried again, and conflicts with itself.
    if (await dependencies.store.answerTo(journal.room, sender.commandId)) {
      await journal.catchUp();
      return decision.transition;
    }
  }
  throw new ProblemError(TOO_BUSY);
}

export interface Newcomer {
  playerKey: string;
  name: string;
  /** The key that the newcomer made for the seat. Asking again with it gives the same seat. */
  key: string;
}

export function seating({ playerKey, name, key }: Newcomer): Change {
  return (state, environment) => {
    if (identify(state, key)) return null;
    if (identify(state, playerKey)?.kind !== 'player') throw new ProblemError(BAD_KEY);
    return join(state, { name, keyHash: hashKey(key) }, environment);
  };
}

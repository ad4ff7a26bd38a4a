import type { Answer, Problem } from '@open-stakes/protocol';
import {
  boardItemsNamedIn,
  decide,
  entriesNamedIn,
  itemsReadBy,
  openCup,
  undoSlotFor,
  type AddressedEntry,
  type BoardItem,
  type DiceProof,
  type Transition,
  type UndoStep,
} from '@open-stakes/rules';
import { INTERNAL, ProblemError, UNAVAILABLE } from '../problems.ts';
import { isProblem } from './access.ts';
import { environmentOf, ruleLimitsOf } from './environment.ts';
import type { Journal } from './journal.ts';
import type { RoomDependencies } from './ports.ts';
import type { StoredAnswer } from './room-store.ts';

/** Each retry follows another node's commit, so only a very busy room uses many. */
export const MOST_ATTEMPTS = 50;

export const TOO_BUSY: Problem = {
  code: 'unavailable',
  message: 'The room is too busy just now. Try again in a moment.',
};

/** A command whose envelope has been checked. The rules check what is inside. */
export interface Envelope {
  id: string;
  command: unknown;
  dice?: DiceProof;
}

export interface Submission {
  seat: string;
  envelope: Envelope;
  /** A reason to refuse that the rules do not know of. It is asked before each attempt. */
  barred: () => Problem | null;
}

/** A command that came too fast is worth sending again, which a refused one never is. */
export function refused({ code, message }: Problem): Answer {
  return { status: code === 'rate-limited' ? 'unavailable' : 'refused', code, message };
}

function done(created: string | null): Answer {
  return created === null ? { status: 'done' } : { status: 'done', created };
}

function repeat(earlier: StoredAnswer, seat: string): Answer {
  if (earlier.seat === null) return done(null);
  if (earlier.seat === seat) return done(earlier.created);
  return refused({ code: 'invalid', message: 'Another seat has already used that command id.' });
}

/** What the rules need from the store to judge a command. Most commands need nothing. */
interface LookedUp {
  undoStep: UndoStep | null;
  namedEntries: AddressedEntry[];
  items: ReadonlyMap<string, object>;
  boardItems: ReadonlyMap<string, BoardItem>;
}

const NO_ITEMS = new Map<string, never>();

async function lookUp(
  { room, state }: Journal,
  { seat, envelope: { command } }: Submission,
  { store, limits }: RoomDependencies,
): Promise<LookedUp> {
  const slot = undoSlotFor(state, command);
  const namedEntries: AddressedEntry[] = [];
  for (const id of entriesNamedIn(command)) {
    const named = await store.entry(room, id);
    if (named) namedEntries.push(named);
  }
  const items = itemsReadBy(state, { seat, command }, ruleLimitsOf(limits));
  const onBoard = boardItemsNamedIn(command);
  return {
    boardItems: onBoard ? await store.boardItems(room, onBoard.board, onBoard.ids) : NO_ITEMS,
    items: items.length === 0 ? NO_ITEMS : await store.items(room, items),
    undoStep: slot === null ? null : await store.undoStep(room, slot),
    namedEntries,
  };
}

function tryDeciding(
  journal: Journal,
  { seat, envelope }: Submission,
  stored: LookedUp,
  dependencies: RoomDependencies,
): Transition | Problem {
  try {
    const seed = journal.seedOf(seat);
    const cup = seed && envelope.dice ? openCup(seed, envelope.dice) : null;
    const request = { seat, command: envelope.command, cup, ...stored };
    const decision = decide(journal.state, request, environmentOf(dependencies));
    return decision.ok ? decision.transition : decision.refusal;
  } catch (error) {
    dependencies.log.error({ error, room: journal.room }, 'The rules failed on a command');
    return INTERNAL;
  }
}

async function settle(
  journal: Journal,
  submission: Submission,
  dependencies: RoomDependencies,
): Promise<Answer> {
  const { seat, envelope } = submission;
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const stored = await lookUp(journal, submission, dependencies);
    const outcome = submission.barred() ?? tryDeciding(journal, submission, stored, dependencies);
    if (!isProblem(outcome) && (await journal.append(outcome, { commandId: envelope.id, seat }))) {
      return done(outcome.created);
    }

    // A resend is either refused or conflicts, so new commands never pay for this look-up.
    const earlier = await dependencies.store.answerTo(journal.room, envelope.id);
    const wasBehind = await journal.catchUp();
    if (earlier) return repeat(earlier, seat);
    if (isProblem(outcome) && !wasBehind) return refused(outcome);
  }
  return { status: 'unavailable', ...TOO_BUSY };
}

/** Makes a command take effect at most once, and gives its answer. It never rejects. */
export async function runCommand(
  journal: Journal,
  submission: Submission,
  dependencies: RoomDependencies,
): Promise<Answer> {
  try {
    return await settle(journal, submission, dependencies);
  } catch (error) {
    if (error instanceof ProblemError) return refused(error.problem);
    dependencies.log.error({ error, room: journal.room }, 'A command could not be stored');
    return { status: 'unavailable', ...UNAVAILABLE };
  }
}

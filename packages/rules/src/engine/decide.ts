import * as z from 'zod/mini';
import type { Actor } from '../core/actor.ts';
import { id } from '../core/fields.ts';
import type { RuleLimits } from '../core/limits.ts';
import { byId, must } from '../core/lists.ts';
import { RefusalError, refuse, whenFull } from '../core/refusal.ts';
import type { DiceCup } from '../dice/roller.ts';
import { keepSpotlightTrue } from '../moment/spotlight.ts';
import type { BoardItem } from '../table/board/items.ts';
import { MOST_ERASED } from '../table/board/placing.ts';
import { keepShowingTrue } from '../table/chronicle/previously.ts';
import { PREVIOUSLY_MOMENTS } from '../table/chronicle/showing.ts';
import { mayRead, type AddressedEntry } from '../table/feed.ts';
import type { RoomState } from '../table/state.ts';
import { actorOf } from '../table/view.ts';
import { checkCommand } from './all-commands.ts';
import { mayReadItems } from './commands.ts';
import { recordingContext } from './recorder.ts';
import { keepingRoster } from './roster.ts';
import { issueReceipt, replaceLostSeed } from './seeds.ts';
import { whyTooMuchText } from './text-limit.ts';
import { refused, transact } from './transact.ts';
import type { Decision, Environment, Transition } from './transition.ts';
import type { UndoStep } from './undo.ts';
import { viewFor } from './views.ts';

export interface Request {
  seat: string;
  command: unknown;
  /** The seat's pending seed with the sender's commitment and nonce, if it sent them. */
  cup: DiceCup | null;
  /** The stored step in the slot that `undoSlotFor` names, if it names one. */
  undoStep: UndoStep | null;
  /** The stored entries that `entriesNamedIn` gives the ids of, where they exist. */
  namedEntries: AddressedEntry[];
  /** The stored items of the library that `itemsReadBy` gives the ids of. */
  items: ReadonlyMap<string, object>;
  /** The stored items that `boardItemsNamedIn` gives the ids of, where they exist. */
  boardItems?: ReadonlyMap<string, BoardItem>;
}

const namingOne = z.object({ entry: id });
const namingSome = z.object({ entries: z.array(id).check(z.maxLength(PREVIOUSLY_MOMENTS)) });

/** The ids of the earlier feed entries that a command is about. Most are about none. */
export function entriesNamedIn(command: unknown): string[] {
  if (typeof command !== 'object' || command === null) return [];
  if ('entries' in command) return [...new Set(namingSome.safeParse(command).data?.entries)];
  const entry = 'entry' in command ? namingOne.safeParse(command).data?.entry : undefined;
  return entry === undefined ? [] : [entry];
}

const namingOnBoard = z.object({
  board: id,
  item: z.optional(id),
  items: z.optional(z.array(id).check(z.maxLength(MOST_ERASED))),
});

/** The items of a board that a command is about, or null if it is about none. */
export function boardItemsNamedIn(command: unknown): { board: string; ids: string[] } | null {
  if (typeof command !== 'object' || command === null || !('board' in command)) return null;
  const named = namingOnBoard.safeParse(command).data;
  const ids = named?.item ? [named.item] : (named?.items ?? []);
  return named && ids.length > 0 ? { board: named.board, ids } : null;
}

const NO_BOARD_ITEMS = new Map<string, BoardItem>();

/** The ids of the library's items that `decide` must be given. Most commands need none. */
export function itemsReadBy(
  state: RoomState,
  { seat, command }: Pick<Request, 'seat' | 'command'>,
  limits: RuleLimits,
): string[] {
  const role = byId(state.table.seats, seat)?.role;
  if (!role || !mayReadItems(command)) return [];
  const view = viewFor(state, role, limits);
  const checked = checkCommand(view, must(actorOf(view, seat)), command);
  return checked.ok ? checked.value.reads(view) : [];
}

/** An entry that the sender may not read is as good as missing, so that no refusal betrays it. */
function readable(named: AddressedEntry[], { role, seat }: Actor): AddressedEntry[] {
  return named.filter(({ audience }) => mayRead({ audience: role, seat }, audience));
}

function attempt(state: RoomState, request: Request, environment: Environment): Decision {
  const { limits } = environment;
  const seat = byId(state.table.seats, request.seat);
  if (!seat) return refused(refuse('forbidden', 'You no longer have a seat in this room.'));

  const view = viewFor(state, seat.role, limits);
  const actor = must(actorOf(view, seat.id));
  const checked = checkCommand(view, actor, request.command);
  if (!checked.ok) return checked;

  const { rolls, apply, anonymous } = checked.value;
  const mayRoll = rolls(view);
  if (mayRoll && request.cup?.commitment !== seat.dice.commitment) {
    return refused(refuse('stale-dice', 'Your dice have moved on since you saw them. Roll again.'));
  }

  const cup = mayRoll ? request.cup : null;
  const transition = transact(state, (draft, recording) => {
    const namedEntries = readable(request.namedEntries, actor);
    const { undoStep, items, boardItems = NO_BOARD_ITEMS } = request;
    const acting = { actor, anonymous, cup, undoStep, namedEntries, items, boardItems };
    const context = recordingContext(draft, recording, acting, environment);
    const stepLabel = apply(draft, context);
    if (cup) issueReceipt(draft, seat.id, cup, recording, environment);
    const declared = draft.game.tic.proposals.length > state.game.tic.proposals.length;
    // A declaration is no entry, so only its time can end what some were shown.
    if (declared) draft.table.stageTakenAt = environment.now;
    if (state.table.previously) keepShowingTrue(draft, recording, declared);
    if (state.table.spotlight) keepSpotlightTrue(draft, recording.entries, declared);
    return stepLabel;
  });

  const beforeTheLast = transition.state.table.feedEntries - 1;
  const feedFull = whenFull(beforeTheLast, limits.feedEntries, 'feed entries');
  if (feedFull && transition.entries.length > 0) return refused(feedFull);
  const tooMuchText = whyTooMuchText(state, transition, limits);
  if (tooMuchText) return refused(tooMuchText);
  transition.anonymous = anonymous;
  return { ok: true, transition: keepingRoster(state, transition, limits) };
}

/** Gives a command's whole result, or the reason against it. It never changes `state`. */
export function decide(state: RoomState, request: Request, environment: Environment): Decision {
  try {
    return attempt(state, request, environment);
  } catch (error) {
    if (error instanceof RefusalError) return refused(error.refusal);
    throw error;
  }
}

/** Gives new seeds, with a public record, to seats whose pending seed is lost. */
export function reseed(state: RoomState, seats: string[], environment: Environment): Transition {
  return transact(state, (draft, recording) => {
    for (const seat of seats) replaceLostSeed(draft, seat, recording, environment);
    return null;
  });
}

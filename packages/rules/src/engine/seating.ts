import { GM_NAME } from '../core/actor.ts';
import type { EntryAudience } from '../core/entry.ts';
import { createFields } from '../core/fields.ts';
import { parseInput } from '../core/parse.ts';
import { uniqueName } from '../core/phrases.ts';
import { refuse, whenFull, type Refusal } from '../core/refusal.ts';
import type { BoardItem } from '../table/board/items.ts';
import type { EntryBody } from '../table/feed.ts';
import { postNotice } from '../table/scope.ts';
import { freePen } from '../table/seats/pens.ts';
import { whenKeyTaken, type Seat } from '../table/seats/seats.ts';
import type { RoomState } from '../table/state.ts';
import { recordingContext, takeId, type Recording } from './recorder.ts';
import { startChain } from './seeds.ts';
import { accepted, refused } from './transact.ts';
import type { Decision, Environment } from './transition.ts';

function addSeat(
  draft: RoomState,
  { name, role, keyHash }: Pick<Seat, 'name' | 'role' | 'keyHash'>,
  recording: Recording,
  environment: Environment,
): Seat {
  const id = takeId(draft, 'p');
  const seat = {
    id,
    name: uniqueName(name, draft.table.seats),
    role,
    character: null,
    pen: freePen(draft.table),
    keyHash,
    dice: startChain(id, recording, environment),
  };
  draft.table.seats.push(seat);
  recording.created = id;
  return seat;
}

export function seatOwner(
  draft: RoomState,
  keyHash: string,
  recording: Recording,
  environment: Environment,
): void {
  const owner = addSeat(draft, { name: GM_NAME, role: 'gm', keyHash }, recording, environment);
  draft.table.owner = owner.id;
}

interface Announcement {
  seat: Seat;
  body: EntryBody;
  anonymous?: boolean;
  audience?: EntryAudience;
}

/** Posts a notice about a seat, for a step that is not a command. */
export function announce(
  draft: RoomState,
  recording: Recording,
  { seat, body, anonymous = false, audience }: Announcement,
  environment: Environment,
): void {
  const actor = { seat: seat.id, name: seat.name, role: seat.role, owner: false, character: null };
  const acting = {
    actor,
    anonymous,
    cup: null,
    undoStep: null,
    namedEntries: [],
    items: new Map<string, object>(),
    boardItems: new Map<string, BoardItem>(),
  };
  postNotice(draft, recordingContext(draft, recording, acting, environment), body, audience);
}

export function whyNotJoin({ table }: RoomState, seatLimit: number): Refusal | null {
  if (table.access.locked) {
    return refuse('not-now', 'The GM has locked this room to new players.');
  }
  return whenFull(table.seats.length, seatLimit, 'seats');
}

/** Seats someone who came by the player link. The transition's `created` is the seat. */
export function join(
  state: RoomState,
  newcomer: { name: unknown; keyHash: string },
  environment: Environment,
): Decision {
  const refusal =
    whyNotJoin(state, environment.limits.seats) ?? whenKeyTaken(state, newcomer.keyHash);
  if (refusal) return refused(refusal);
  const name = parseInput(createFields(environment.limits).name, newcomer.name);
  if (!name.ok) return name;

  return accepted(state, (draft, recording) => {
    const details = { name: name.value, role: 'player', keyHash: newcomer.keyHash } as const;
    const seat = addSeat(draft, details, recording, environment);
    const body = { kind: 'seat.joined', name: seat.name } as const;
    announce(draft, recording, { seat, body, audience: 'everyone' }, environment);
  });
}

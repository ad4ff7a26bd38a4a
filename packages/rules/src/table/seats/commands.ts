import * as z from 'zod/mini';
import { ROLES, type Role } from '../../core/actor.ts';
import { id } from '../../core/fields.ts';
import { byId, must, removeById } from '../../core/lists.ts';
import { uniqueName } from '../../core/phrases.ts';
import { RefusalError, refuse } from '../../core/refusal.ts';
import { postNotice, tableCommand } from '../scope.ts';
import type { RoomState } from '../state.ts';
import type { RoomView } from '../view.ts';
import { keyOfKind } from './keys.ts';
import { declineRequestsFor } from './requests.ts';
import { whenKeyTaken, whenOwner, whenSeatGone, whyNotManage, type Seat } from './seats.ts';

const REMOVED_KEYS_KEPT = 50;

const renameSeat = tableCommand({
  type: 'seat.rename',
  by: 'seat',
  input: (fields) => ({ seat: id, name: fields.name }),
  guard: (view, { seat }, actor) => whyNotManage(view, seat, actor),
  apply(room, input, context) {
    const seat = must(byId(room.table.seats, input.seat));
    const others = room.table.seats.filter((other) => other.id !== seat.id);
    const name = uniqueName(input.name, others);
    if (name === seat.name) return;
    postNotice(room, context, { kind: 'seat.renamed', from: seat.name, name });
    seat.name = name;
  },
});

function giveKey(room: RoomState, seatId: string, keyHash: string): Seat {
  const taken = whenKeyTaken(room, keyHash);
  if (taken) throw new RefusalError(taken);
  const seat = must(byId(room.table.seats, seatId));
  seat.keyHash = keyHash;
  declineRequestsFor(room.table, seat.id);
  return seat;
}

/** The sender makes the new key and sends only its hash, so that no key is stored or logged. */
const replaceKey = tableCommand({
  type: 'seat.replaceKey',
  by: 'seat',
  input: () => ({
    seat: id,
    keyHash: z.string().check(z.regex(/^[0-9a-f]{64}$/, 'That is not the SHA-256 hash of a key.')),
  }),
  guard: (view, { seat }, actor) => whyNotManage(view, seat, actor),
  apply(room, input, context) {
    const seat = giveKey(room, input.seat, input.keyHash);
    // Whoever holds the new key can read the seat's whispers, so this is never done quietly.
    if (seat.id !== context.actor.seat) {
      postNotice(room, context, { kind: 'seat.reissued', name: seat.name });
    }
  },
});

const REQUEST_GONE = refuse('stale', 'That request has been answered, or it has expired.');

function whenRequestGone({ gm }: RoomView, { request }: { request: string }) {
  return byId(gm?.seatRequests ?? [], request) ? null : REQUEST_GONE;
}

/** It names the request and not the seat, so that it lets in the one whose code the GM saw. */
const letBackIn = tableCommand({
  type: 'seat.letBackIn',
  by: 'gm',
  input: () => ({ request: id }),
  guard: whenRequestGone,
  apply(room, input, context) {
    const request = must(byId(room.table.seatRequests, input.request));
    if (request.expires <= context.now) throw new RefusalError(REQUEST_GONE);
    const { name } = giveKey(room, request.seat, request.keyHash);
    request.status = 'granted';
    postNotice(room, context, { kind: 'seat.reissued', name, how: 'asked' });
  },
});

const turnAway = tableCommand({
  type: 'seat.turnAway',
  by: 'gm',
  input: () => ({ request: id }),
  guard: whenRequestGone,
  apply({ table }, { request }) {
    must(byId(table.seatRequests, request)).status = 'declined';
  },
});

const removeSeat = tableCommand({
  type: 'seat.remove',
  by: 'seat',
  input: () => ({ seat: id }),
  guard: (view, { seat }, actor) => whyNotManage(view, seat, actor) ?? whenOwner(view, seat),
  apply(room, { seat }, context) {
    const { table } = room;
    const { name, keyHash } = must(byId(table.seats, seat));
    removeById(table.seats, seat);
    declineRequestsFor(table, seat);
    table.removedKeys.push(keyHash);
    if (table.removedKeys.length > REMOVED_KEYS_KEPT) table.removedKeys.shift();
    context.effect({ kind: 'seed', seat, seed: null });
    if (room.table.discord !== 'off') context.effect({ kind: 'discord-id', seat, id: null });
    const kind = seat === context.actor.seat ? 'seat.left' : 'seat.removed';
    postNotice(room, context, { kind, name });
  },
});

/** A GM plays no character, so a new GM's character is set free rather than waited on. */
function giveRole({ table }: RoomState, seat: Seat, role: Role): void {
  declineRequestsFor(table, seat.id);
  seat.role = role;
  if (role === 'gm') seat.character = null;
}

const setRole = tableCommand({
  type: 'seat.setRole',
  by: 'gm',
  input: () => ({ seat: id, role: z.enum(ROLES) }),
  guard(view, { seat, role }, actor) {
    if (!actor.owner && seat !== actor.seat) {
      return refuse('forbidden', 'Only the owner of the room chooses its GMs.');
    }
    if (byId(view.seats, seat)?.role === role) {
      return refuse('stale', 'That seat already has that role.');
    }
    return whenSeatGone(view, seat) ?? whenOwner(view, seat);
  },
  apply(room, input, context) {
    const seat = must(byId(room.table.seats, input.seat));
    giveRole(room, seat, input.role);
    postNotice(room, context, { kind: 'seat.role', name: seat.name, role: seat.role });
  },
});

/** The earlier owner stays on as a co-GM. */
const handOver = tableCommand({
  type: 'room.handOver',
  by: 'owner',
  input: () => ({ seat: id }),
  guard: (view, { seat }) =>
    seat === view.owner
      ? refuse('invalid', 'You already own this room.')
      : whenSeatGone(view, seat),
  apply(room, input, context) {
    const seat = must(byId(room.table.seats, input.seat));
    giveRole(room, seat, 'gm');
    room.table.owner = seat.id;
    postNotice(room, context, { kind: 'seat.owner', name: seat.name });
  },
});

const renameRoom = tableCommand({
  type: 'room.rename',
  by: 'gm',
  input: (fields) => ({ title: fields.name }),
  apply({ table }, { title }) {
    table.title = title;
  },
});

const replaceLink = tableCommand({
  type: 'room.replaceLink',
  by: 'gm',
  input: () => ({ link: z.enum(['player', 'spectator']) }),
  apply({ table }, { link }, context) {
    table.links[link] = keyOfKind(link, context.newKey());
    // The requests were made with the old link, which may have been replaced to be rid of them.
    if (link === 'player') table.seatRequests = [];
    if (link === 'player') table.showsJoinCode = false;
  },
});

/** Changes the settings that are given, and leaves the others. */
const setAccess = tableCommand({
  type: 'room.setAccess',
  by: 'gm',
  input: () => ({
    locked: z.optional(z.boolean()),
    spectatorsAllowed: z.optional(z.boolean()),
    spectatorsSeeTableTalk: z.optional(z.boolean()),
  }),
  apply({ table: { access, discord } }, input, context) {
    const reopens = input.spectatorsAllowed && !access.spectatorsAllowed;
    if (reopens && discord !== 'off') context.effect({ kind: 'discord-skip' });
    access.locked = input.locked ?? access.locked;
    access.spectatorsAllowed = input.spectatorsAllowed ?? access.spectatorsAllowed;
    access.spectatorsSeeTableTalk = input.spectatorsSeeTableTalk ?? access.spectatorsSeeTableTalk;
  },
});

/** No key is sent with it, so only a TV whose own link held the player key can show the code. */
const showJoinCode = tableCommand({
  type: 'room.showJoinCode',
  by: 'gm',
  input: () => ({ on: z.boolean() }),
  apply({ table }, { on }) {
    table.showsJoinCode = on;
  },
});

export const seatCommands = [
  renameSeat,
  replaceKey,
  letBackIn,
  turnAway,
  removeSeat,
  setRole,
  handOver,
  renameRoom,
  replaceLink,
  setAccess,
  showJoinCode,
] as const;

import { DEFAULT_LIMITS } from '@open-stakes/protocol';
import { byId, requestSeat, withdrawSeatRequest, type RoomState } from '@open-stakes/rules';
import type { Node } from './node.ts';
import type { World } from './world.ts';

/** Someone asks for an absent player's seat, or withdraws a request, as the routes do. */
export async function askBack(world: World, node: Node, { room, seat }): Promise<void> {
  const { chance } = world;
  const asking = { seat, keyHash: chance.hex(32), limit: DEFAULT_LIMITS.seatRequests };
  const withdraws = chance.happens(0.2);
  try {
    const opened = await node.rooms.open(room);
    const request = opened.state.table.seatRequests.at(-1);
    await opened.change((state, environment) =>
      withdraws && request
        ? withdrawSeatRequest(state, request.id)
        : requestSeat(state, asking, environment),
    );
  } catch (error) {
    node.problemOf(error);
  }
}

/** Nobody here replaces a key, so one changes only when a GM grants a waiting request for it. */
export function checkKeys(world: World, before: RoomState, after: RoomState, command): void {
  for (const { id, name, role, keyHash } of before.table.seats) {
    const now = byId(after.table.seats, id)?.keyHash ?? keyHash;
    if (now === keyHash) continue;
    const named = command?.type === 'seat.letBackIn' ? command.request : null;
    const request = byId(before.table.seatRequests, named);
    const wasAsked = request?.status === 'waiting' && request.seat === id;
    if (role === 'player' && wasAsked && request.keyHash === now) continue;
    world.violated('a seat goes to the one let in', `${name}'s key changed`);
  }
}

import { actorOf, must, type Actor, type Command, type RoomView } from '../index.ts';
import { pick, type Random } from './random.ts';
import type { TestRoom } from './test-room.ts';

export type Candidates = (view: RoomView, actor: Actor, random: Random) => Command[];

/** Has some seat play one of the candidates that the rules allow it. False if it had none. */
export function playAtRandom(room: TestRoom, candidates: Candidates, random: Random): boolean {
  const seat = pick(room.state.table.seats, random);
  const view = room.view(seat.role);
  const offered = candidates(view, must(actorOf(view, seat.id)), random);
  const legal = offered.filter((command) => !room.whyNot(seat.id, command));
  if (legal.length > 0) room.send(seat.id, pick(legal, random));
  return legal.length > 0;
}

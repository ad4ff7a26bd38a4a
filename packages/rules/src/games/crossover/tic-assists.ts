import type { Refusal } from '../../core/refusal.ts';
import { currentPipRound, refundAssist, spendAssist, whyNotSpendAssist } from '../pips/pivotal.ts';
import { callIn } from '../tic/calls/call.ts';
import type { TicGame } from '../tic/scope.ts';
import type { TableContext } from '../../table/scope.ts';
import type { RoomState } from '../../table/state.ts';
import type { RoomView } from '../../engine/views.ts';

// In a pip round, help costs the helper's pip and action. A roll that someone was called to make
// costs nothing, even when their Choice matches another's.

function volunteers({ tic }: TicGame): string[] {
  return tic.calls.flatMap((call) =>
    call.attempts
      .flatMap((attempt) => attempt.helpers.map((helper) => helper.character))
      .filter((character) => call.kind !== 'all' || !call.characters.includes(character)),
  );
}

export function whyNotVolunteer(
  { game }: RoomView,
  input: { call: string; character: string },
): Refusal | null {
  const { kind, characters } = callIn(game, input.call);
  const wasCalled = kind === 'all' && characters.includes(input.character);
  return wasCalled ? null : whyNotSpendAssist(game, input.character);
}

/** Gives back the pips of help that came to no roll. */
export function refundIdleAssists(room: RoomState, context: TableContext): void {
  const helping = volunteers(room.game);
  for (const { id } of room.game.characters) {
    if (!helping.includes(id)) refundAssist(room, id, context);
  }
}

/** Does `work`, then charges those who began to help and refunds those who stopped. */
export function payingForHelp<Result>(room: RoomState, context: TableContext, work: () => Result) {
  if (!currentPipRound(room.game)) return work();
  const before = volunteers(room.game);
  const result = work();
  refundIdleAssists(room, context);
  for (const character of volunteers(room.game)) {
    if (!before.includes(character)) spendAssist(room, character, context);
  }
  return result;
}

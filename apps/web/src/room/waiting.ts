import {
  attemptWith,
  frontRunners,
  needsRollOff,
  waitingOn,
  whyNotRollYet,
  type Awaited,
  type RoomView,
} from '@open-stakes/rules';

/** Whether a character has made a Choice, and someone else must move before it is rolled. */
export function waitsInCall({ game }: RoomView, character: string): boolean {
  return game.tic.calls.some((call) => {
    const attempt = attemptWith(call, character);
    if (!attempt) return false;
    if (attempt.lead.character !== character) return true;
    if (needsRollOff(game, call)) return !frontRunners(game, call).includes(attempt);
    return whyNotRollYet(game, call, attempt) !== null;
  });
}

/** A Choice puts the pip hand away until it is rolled, so nobody is asked for its moves meanwhile. */
export function awaitedOnScreen(view: RoomView): Awaited[] {
  return waitingOn(view).filter(({ character }) => !character || !waitsInCall(view, character));
}

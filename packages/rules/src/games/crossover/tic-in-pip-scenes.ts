import { must } from '../../core/lists.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { whyNotInScene } from '../pips/guards.ts';
import {
  currentPipRound,
  makeTurnsFinal,
  markRolled,
  refundAssist,
  spendAssist,
  whyNotSpendAssist,
} from '../pips/pivotal.ts';
import { attemptToJoin, attemptWith } from '../tic/calls/attempts.ts';
import { callIn, isRolled } from '../tic/calls/call.ts';
import { makeCall, setStakes } from '../tic/calls/calling.ts';
import { amendCall, rollStakes } from '../tic/calls/changing.ts';
import { assist, choose, hasChosen } from '../tic/calls/choosing.ts';
import { declare } from '../tic/calls/declaring.ts';
import type { Call } from '../tic/calls/state.ts';
import type { Choice } from '../tic/choices.ts';
import { commit, roll } from '../tic/rolls/rolling.ts';
import type { TicGame } from '../tic/scope.ts';
import { restateStakes } from '../tic/standing.ts';
import {
  withAdditions,
  type JointContext,
  type JointGame,
  type JointRoom,
  type JointView,
} from './scope.ts';
import { suggestedStakes } from './stage.ts';

// In a pip round, help costs the helper's pip and action. A roll that someone was called to make
// costs nothing, even when their Choice matches another's.

function volunteers({ tic }: TicGame): string[] {
  return tic.calls.flatMap((call) =>
    call.attempts
      .flatMap((attempt) => attempt.helpers.map((helper) => helper.character))
      .filter((character) => call.kind !== 'all' || !call.characters.includes(character)),
  );
}

/** Whether helping in this call would cost the character a pip, and their action in this round. */
export function helpCostsAPip(game: JointGame, call: Call, character: string): boolean {
  const wasCalled = call.kind === 'all' && call.characters.includes(character);
  return !wasCalled && currentPipRound(game) !== null;
}

function whyNotVolunteer(
  { game }: JointView,
  { call, character }: { call: string; character: string },
): Refusal | null {
  const costs = helpCostsAPip(game, callIn(game, call), character);
  return whyNotInScene(game, character) ?? (costs ? whyNotSpendAssist(game, character) : null);
}

/** Gives back the pips of help that came to no roll. */
export function refundIdleAssists(room: JointRoom, context: JointContext): void {
  const helping = volunteers(room.game);
  for (const { id } of room.game.characters) {
    if (!helping.includes(id)) refundAssist(room, id, context);
  }
}

/** Does `work`, then charges those who began to help and refunds those who stopped. */
export function payingForHelp<Result>(room: JointRoom, context: JointContext, work: () => Result) {
  if (!currentPipRound(room.game)) return work();
  const before = volunteers(room.game);
  const result = work();
  refundIdleAssists(room, context);
  for (const character of volunteers(room.game)) {
    if (!before.includes(character)) spendAssist(room, character, context);
  }
  return result;
}

function followTheDangerLevel({ game }: JointRoom): void {
  const suggested = game.tic.sized ? null : suggestedStakes(game);
  if (!suggested) return;
  game.tic.sceneDice.stakes = suggested;
  restateStakes(game.tic);
}

/** Nobody takes back their action after seeing the Stakes rolled for it. */
function holdThoseCalled({ game }: JointRoom): void {
  const called = game.tic.calls.filter(isRolled).flatMap((call) => call.characters);
  makeTurnsFinal(game, called);
}

function escalateOnceARound({ game }: JointRoom, input: { call: string }): void {
  const call = callIn(game, input.call);
  call.escalationKey = currentPipRound(game) ?? call.escalationKey;
}

function whyNotMatch(view: JointView, input: { call: string; character: string; choice: Choice }) {
  const call = callIn(view.game, input.call);
  if (hasChosen(call, input.character, input.choice)) return null;
  return attemptToJoin(call, input.character, input.choice) ? whyNotVolunteer(view, input) : null;
}

function whyNotDeclare({ game }: JointView): Refusal | null {
  return game.pips.scene && refuse('not-now', 'In a pip scene, say what you do when you act.');
}

/** The commands of TIC to which a pip scene adds something of their own. */
export const ticInPipScenes = [
  withAdditions(makeCall, { before: followTheDangerLevel, after: holdThoseCalled }),
  withAdditions(rollStakes, { after: holdThoseCalled }),
  withAdditions(amendCall, { after: holdThoseCalled }),
  withAdditions(setStakes, { before: followTheDangerLevel }),
  withAdditions(declare, { guard: whyNotDeclare }),
  withAdditions(choose, { guard: whyNotMatch }),
  withAdditions(assist, { guard: whyNotVolunteer }),
  withAdditions(roll, {
    before(room, input) {
      escalateOnceARound(room, input);
      const attempt = must(attemptWith(callIn(room.game, input.call), input.character));
      const helpers = attempt.helpers.map(({ character }) => character);
      makeTurnsFinal(room.game, [attempt.lead.character]);
      markRolled(room.game, helpers);
    },
  }),
  withAdditions(commit, {
    before(room, input) {
      escalateOnceARound(room, input);
      makeTurnsFinal(room.game, [input.character]);
    },
  }),
];

import type * as z from 'zod/mini';
import type { CommandRule } from '../../core/command.ts';
import { must } from '../../core/lists.ts';
import type { Refusal } from '../../core/refusal.ts';
import { currentPipRound, makeTurnsFinal } from '../pips/pivotal.ts';
import { attemptToJoin, attemptWith, membersOf } from '../tic/calls/attempts.ts';
import { callIn, isRolled } from '../tic/calls/call.ts';
import { makeCall } from '../tic/calls/calling.ts';
import { amendCall, rollStakes, sayYes, withdrawCall } from '../tic/calls/changing.ts';
import { assist, choose, hasChosen, standDown } from '../tic/calls/choosing.ts';
import type { Choice } from '../tic/choices.ts';
import { ticCommands } from '../tic/commands.ts';
import { commit, roll } from '../tic/rolls/rolling.ts';
import type { TicScope } from '../tic/scope.ts';
import { endSession } from '../tic/session.ts';
import { startUnplannedScene } from '../../table/scenes/lifecycle.ts';
import { gameCommand, type TableContext } from '../../table/scope.ts';
import type { RoomState } from '../../table/state.ts';
import type { RoomView } from '../../engine/views.ts';
import { payingForHelp, whyNotVolunteer } from './tic-assists.ts';
import { standingStakes } from './tic-stage.ts';

type Input<Shape extends z.core.$ZodLooseShape> = z.output<z.ZodMiniObject<Shape>>;

interface Additions<Shape extends z.core.$ZodLooseShape> {
  guard?: (view: RoomView, input: Input<Shape>) => Refusal | null;
  before?: (room: RoomState, input: Input<Shape>, context: TableContext) => void;
  after?: (room: RoomState) => void;
}

/** Offers a TIC command that can change who is helping, with whatever else the table adds. */
function atTheTable<Type extends string, Shape extends z.core.$ZodLooseShape>(
  rule: CommandRule<TicScope, Type, Shape>,
  { guard, before, after }: Additions<NoInfer<Shape>> = {},
) {
  return gameCommand<Type, Shape>({
    ...rule,
    guard: (view, input, actor) => rule.guard?.(view, input, actor) ?? guard?.(view, input) ?? null,
    apply: (room, input, context) =>
      payingForHelp(room, context, () => {
        before?.(room, input, context);
        const stepName = rule.apply(room, input, context);
        after?.(room);
        return stepName;
      }),
  });
}

function setTheScene(room: RoomState, _input: unknown, context: TableContext): void {
  if (!room.game.scene) startUnplannedScene(room, context);
  room.game.tic.stakes = standingStakes(room.game);
}

/** Nobody takes back their action after seeing the Stakes rolled for it. */
function holdThoseCalled({ game }: RoomState): void {
  const called = game.tic.calls.filter(isRolled).flatMap((call) => call.characters);
  makeTurnsFinal(game, called);
}

function escalateOnceARound({ game }: RoomState, input: { call: string }): void {
  const call = callIn(game, input.call);
  call.escalationKey = currentPipRound(game) ?? call.escalationKey;
}

function whyNotMatch(view: RoomView, input: { call: string; character: string; choice: Choice }) {
  const call = callIn(view.game, input.call);
  if (hasChosen(call, input.character, input.choice)) return null;
  return attemptToJoin(call, input.character, input.choice) ? whyNotVolunteer(view, input) : null;
}

/** TIC's commands, with what scenes and pip rounds add to them. */
export const ticAtTheTable = [
  ...ticCommands,
  atTheTable(makeCall, { before: setTheScene, after: holdThoseCalled }),
  atTheTable(rollStakes, { after: holdThoseCalled }),
  atTheTable(choose, { guard: whyNotMatch }),
  atTheTable(assist, { guard: whyNotVolunteer }),
  atTheTable(roll, {
    before(room, input) {
      escalateOnceARound(room, input);
      const attempt = must(attemptWith(callIn(room.game, input.call), input.character));
      makeTurnsFinal(room.game, membersOf(attempt));
    },
  }),
  atTheTable(commit, {
    before(room, input) {
      escalateOnceARound(room, input);
      makeTurnsFinal(room.game, [input.character]);
    },
  }),
  atTheTable(standDown),
  atTheTable(amendCall),
  atTheTable(withdrawCall),
  atTheTable(sayYes),
  atTheTable(endSession),
] as const;

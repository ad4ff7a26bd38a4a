import type * as z from 'zod/mini';
import { gameCommands, type CommandRule, type Context, type Input } from '../../core/command.ts';
import type { Refusal } from '../../core/refusal.ts';
import type { PipsEntry } from '../pips/entries/index.ts';
import type { PipsGame, PipsRoom, PipsView } from '../pips/scope.ts';
import type { TicEntry } from '../tic/entries/index.ts';
import type { TicGame, TicScope, TicView } from '../tic/scope.ts';

export type JointGame = TicGame & PipsGame;
export type JointView = TicView & PipsView;
export type JointRoom = TicScope['state'] & PipsRoom;
export type JointContext = Context<TicEntry | PipsEntry>;

/** What a rule that joins the games can see: all that either game can. */
export interface JointScope {
  view: JointView;
  state: JointRoom;
  context: JointContext;
}

export const jointCommand = gameCommands<JointScope>();

interface Additions<Shape extends z.core.$ZodLooseShape> {
  /** It is asked once the command's own guard has passed. */
  guard?: (view: JointView, input: Input<Shape>) => Refusal | null;
  before?: (room: JointRoom, input: Input<Shape>) => void;
  after?: (room: JointRoom) => void;
}

/** One game's command, with what the other game adds to it. */
export function withAdditions<Type extends string, Shape extends z.core.$ZodLooseShape>(
  rule: CommandRule<JointScope, Type, Shape>,
  { guard, before, after }: Additions<NoInfer<Shape>>,
) {
  return jointCommand<Type, Shape>({
    ...rule,
    guard: (view, input, actor) => rule.guard?.(view, input, actor) ?? guard?.(view, input) ?? null,
    apply(room, input, context) {
      before?.(room, input);
      const label = rule.apply(room, input, context);
      after?.(room);
      return label;
    },
  });
}

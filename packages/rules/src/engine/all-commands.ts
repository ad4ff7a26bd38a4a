// The rules of play together with the board's. None of the board's rolls dice or reads the library.
import type { Actor } from '../core/actor.ts';
import type { Rule } from '../core/command.ts';
import type { Refusal } from '../core/refusal.ts';
import { openingCommands } from '../table/board/opening.ts';
import { placingCommands } from '../table/board/placing.ts';
import type { RoomView } from '../table/view.ts';
import { checkAgainst, PLAY_RULES, rulebookOf, type Command } from './commands.ts';
import type { UndoScope } from './undo.ts';

export const COMMAND_RULES: readonly Rule<UndoScope>[] = [
  ...PLAY_RULES,
  ...openingCommands,
  ...placingCommands,
];

const allRules = rulebookOf(COMMAND_RULES);

export function checkCommand(view: RoomView, actor: Actor, command: unknown) {
  return checkAgainst(allRules, view, actor, command);
}

/** Why the server would refuse this command now, or null if it would not. */
export function whyNot(view: RoomView, actor: Actor, command: Command): Refusal | null {
  const checked = checkCommand(view, actor, command);
  return checked.ok ? null : checked.refusal;
}

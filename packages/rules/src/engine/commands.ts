import type { Actor } from '../core/actor.ts';
import type { BoundCommand, CommandOf, Rule } from '../core/command.ts';
import type { Parsed } from '../core/parse.ts';
import { refuse, type Refusal } from '../core/refusal.ts';
import { GAME_COMMANDS, type GameCommand } from '../games/crossover/games.ts';
import type { openingCommands } from '../table/board/opening.ts';
import type { placingCommands } from '../table/board/placing.ts';
import { castCommands } from '../table/cast.ts';
import { chatCommands } from '../table/chat/commands.ts';
import { previouslyCommands } from '../table/chronicle/previously.ts';
import { star } from '../table/chronicle/stars.ts';
import { ledgerCommands } from '../table/ledger/settling.ts';
import { clockCommands } from '../table/prep/clocks.ts';
import { handoutCommands } from '../table/prep/handouts.ts';
import { libraryCommands } from '../table/prep/library.ts';
import { setPortrait } from '../table/prep/props.ts';
import { spotlightCommands } from '../table/prep/spotlight.ts';
import { describe } from '../table/purpose.ts';
import { rosterCommands } from '../table/roster/commands.ts';
import { withNpcDangers } from '../table/roster/dangers.ts';
import { safetyCommands, whenPaused } from '../table/safety.ts';
import { needingAScene, sceneCommands } from '../table/scenes/commands.ts';
import { keepingThePhase } from '../table/scenes/phase.ts';
import type { TableScope } from '../table/scope.ts';
import { seatCommands } from '../table/seats/commands.ts';
import type { RoomView } from '../table/view.ts';
import { undo, type UndoScope } from './undo.ts';

const OWN_RULES = [
  ...seatCommands,
  ...chatCommands,
  ...safetyCommands,
  ...castCommands,
  ...sceneCommands,
  ...ledgerCommands,
  ...libraryCommands,
  ...rosterCommands,
  ...handoutCommands,
  ...spotlightCommands,
  ...clockCommands,
  ...previouslyCommands,
  star,
  setPortrait,
  describe,
  undo,
] as const;

type BoardRule = (typeof openingCommands | typeof placingCommands)[number];

/** Anything that a seat can ask of its room. */
export type Command = CommandOf<(typeof OWN_RULES)[number] | BoardRule> | GameCommand;
export type CommandType = Command['type'];
export type CommandOfType<Type extends CommandType> = Extract<Command, { type: Type }>;

/** Every rule but the board's, which a browser fetches only with a board. */
export const PLAY_RULES: readonly Rule<UndoScope>[] = [
  ...OWN_RULES,
  ...GAME_COMMANDS.map(withNpcDangers<TableScope>).map((rule) =>
    rule.type === 'tic.call' ? needingAScene(rule) : rule,
  ),
  // Undo restores a phase along with all that it followed from.
].map((rule) => (rule === undo ? rule : keepingThePhase(rule)));

type Rulebook = ReadonlyMap<string, Rule<UndoScope>>;

export function rulebookOf(rules: readonly Rule<UndoScope>[]): Rulebook {
  return new Map(rules.map((rule) => [rule.type, rule]));
}

const playRules = rulebookOf(PLAY_RULES);

/** Checked by hand, since a schema that keeps unknown fields is slow, and screens ask often. */
function hasType(command: unknown): command is { type: string } {
  if (typeof command !== 'object' || command === null) return false;
  return 'type' in command && typeof command.type === 'string';
}

export function mayReadItems(command: unknown): boolean {
  return hasType(command) && playRules.get(command.type)?.reads !== undefined;
}

function whyNotSender(rule: Rule<UndoScope>, actor: Actor): Refusal | null {
  if (rule.by === 'gm' && actor.role !== 'gm') {
    return refuse('forbidden', 'Only the GM can do that.');
  }
  if (rule.by === 'owner' && !actor.owner) {
    return refuse('forbidden', 'Only the owner of the room can do that.');
  }
  return null;
}

function whyNotWhilePaused(rule: Rule<UndoScope>, view: RoomView, actor: Actor): Refusal | null {
  const isExempt = rule.part === 'table' || (rule.whilePaused === true && actor.role === 'gm');
  return isExempt ? null : whenPaused(view);
}

/** Reads a command and checks it against the sender's view. */
export function checkAgainst(
  rules: Rulebook,
  view: RoomView,
  actor: Actor,
  command: unknown,
): Parsed<BoundCommand<UndoScope>> {
  if (!hasType(command)) {
    const message = 'A command must be an object whose field "type" is a string.';
    return { ok: false, refusal: refuse('invalid', message) };
  }

  const { type, ...input } = command;
  const rule = rules.get(type);
  if (!rule) return { ok: false, refusal: refuse('invalid', 'There is no command of that type.') };

  const barred = whyNotSender(rule, actor) ?? whyNotWhilePaused(rule, view, actor);
  if (barred) return { ok: false, refusal: barred };

  const bound = rule.bind(input, view.limits);
  if (!bound.ok) return bound;

  const refusal = bound.value.guard(view, actor);
  return refusal ? { ok: false, refusal } : bound;
}

/** As `whyNot`, for a command that is not the board's. */
export function whyNotWithoutBoard(view: RoomView, actor: Actor, command: Command): Refusal | null {
  const checked = checkAgainst(playRules, view, actor, command);
  return checked.ok ? null : checked.refusal;
}

/** Whether this command must carry a commitment and a nonce. */
export function needsDice(view: RoomView, command: Command): boolean {
  const { type, ...input } = command;
  const bound = playRules.get(type)?.bind(input, view.limits);
  return bound?.ok === true && bound.value.rolls(view);
}

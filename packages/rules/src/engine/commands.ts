import type { CommandOf } from '../core/command.ts';
import { castCommands } from '../table/cast/commands.ts';
import { pipsAtTheTable } from '../games/crossover/pips-commands.ts';
import { ticAtTheTable } from '../games/crossover/tic-commands.ts';
import { ledgerCommands } from '../table/ledger/commands.ts';
import { prepCommands } from '../table/prep/commands.ts';
import { sceneCommands } from '../table/scenes/commands.ts';
import { seatCommands } from '../table/seats/commands.ts';
import { talkCommands } from '../table/chat/commands.ts';
import { undo } from './undo/undo.ts';

export const COMMAND_RULES = [
  ...seatCommands,
  ...talkCommands,
  ...castCommands,
  ...sceneCommands,
  ...ledgerCommands,
  ...ticAtTheTable,
  ...pipsAtTheTable,
  ...prepCommands,
  undo,
] as const;

/** Anything that a seat can ask of its room. */
export type Command = CommandOf<(typeof COMMAND_RULES)[number]>;
export type CommandType = Command['type'];
export type CommandOfType<Type extends CommandType> = Extract<Command, { type: Type }>;

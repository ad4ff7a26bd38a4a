import type { CommandOf } from '../core/command.ts';
import { castCommands } from './cast/commands.ts';
import { pipsAtTheTable } from './crossover/pips-commands.ts';
import { ticAtTheTable } from './crossover/tic-commands.ts';
import { ledgerCommands } from './ledger/commands.ts';
import { prepCommands } from './prep/commands.ts';
import { sceneCommands } from './scenes/commands.ts';
import { seatCommands } from './seats/commands.ts';
import { talkCommands } from './talk/commands.ts';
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

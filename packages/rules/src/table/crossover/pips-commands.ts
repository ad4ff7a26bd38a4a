import { pipsCommands } from '../../pips/commands.ts';

/** The commands of One Action per Pip, with what TIC adds to them. */
export const pipsAtTheTable = [...pipsCommands] as const;

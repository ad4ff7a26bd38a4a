import { ticCommands } from '../../tic/commands.ts';

/** TIC's commands, with what scenes and pip rounds add to them. */
export const ticAtTheTable = [...ticCommands] as const;

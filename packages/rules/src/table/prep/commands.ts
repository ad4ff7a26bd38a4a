import { clockCommands } from './clocks.ts';
import { handoutCommands } from './handouts.ts';
import { libraryCommands } from './library.ts';
import { setPortrait } from './portraits.ts';

export const prepCommands = [
  ...libraryCommands,
  ...handoutCommands,
  ...clockCommands,
  setPortrait,
] as const;

import { gameCommands, tableCommands } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import type { Effect } from './effects.ts';
import type { EntryBody, Marking } from './feed/entry.ts';
import type { RoomState } from './state.ts';
import type { RoomView } from '../engine/views.ts';

export interface TableContext extends Context<EntryBody> {
  mark: (marking: Marking) => void;
  effect: (effect: Effect) => void;
  /** 128 random bits in hex, for a link. */
  newKey: () => string;
}

export interface TableScope {
  view: RoomView;
  state: RoomState;
  context: TableContext;
}

export const gameCommand = gameCommands<TableScope>();
export const tableCommand = tableCommands<TableScope>();

import { must } from '@open-stakes/rules';
import { now } from '../stats.ts';
import type { Line } from './line.ts';
import { CLIENTS, type Table } from './table.ts';

/** A room whose server answers every command with one message to each client, and nothing else. */
export function broadcastTable(lines: Line[], send: (line: Line, turn: number) => void): Table {
  let turn = 0;
  let missing = 0;
  let finish = (): void => undefined;

  for (const line of lines) {
    line.onFrame = () => {
      if (--missing === 0) finish();
    };
  }

  function play(): Promise<number> {
    return new Promise((resolve) => {
      const sentAt = now();
      missing = lines.length;
      finish = () => resolve(now() - sentAt);
      send(must(lines[turn % CLIENTS]), turn);
      turn++;
    });
  }

  return { lines, play };
}

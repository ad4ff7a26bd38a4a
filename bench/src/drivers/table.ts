import type { Line } from './line.ts';

/** A GM and five players. */
export const CLIENTS = 6;

/** One room's clients, on any contender. */
export interface Table {
  readonly lines: readonly Line[];
  /** Sends one command, and gives the milliseconds until the last client had its result. */
  play(): Promise<number>;
}

export function leave(table: Pick<Table, 'lines'>): void {
  for (const line of table.lines) line.close();
}

const OPENING_AT_ONCE = 20;

/** Opens a few at a time, so as not to overflow a server's queue of connections. */
export async function openMany<Item>(
  count: number,
  open: (index: number) => Promise<Item>,
): Promise<Item[]> {
  const items: Item[] = [];
  while (items.length < count) {
    const length = Math.min(OPENING_AT_ONCE, count - items.length);
    const batch = Array.from({ length }, (_, offset) => open(items.length + offset));
    items.push(...(await Promise.all(batch)));
  }
  return items;
}

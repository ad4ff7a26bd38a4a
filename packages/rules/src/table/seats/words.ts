import type { Words } from '../../core/entry.ts';
import type { SeatEntry } from './entries.ts';

export function seatWords(entry: SeatEntry): Words {
  return { headline: `${entry.name} joins the table` };
}

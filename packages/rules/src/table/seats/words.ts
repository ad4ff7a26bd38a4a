import type { Words } from '../../core/entry.ts';
import type { SeatEntry } from './entries.ts';

function headlineOf(entry: SeatEntry): string {
  const { name } = entry;
  switch (entry.kind) {
    case 'seat.joined':
      return `${name} joins the table`;
    case 'seat.left':
      return `${name} leaves the table`;
    case 'seat.removed':
      return `The GM removed ${name} from the table`;
    case 'seat.renamed':
      return `${entry.from} is now called ${name}`;
    case 'seat.reissued':
      return `The GM made a new seat link for ${name}`;
    case 'seat.role':
      return `${name} is now ${entry.role === 'gm' ? 'a co-GM' : 'a player'}`;
    case 'seat.owner':
      return `${name} now owns this room`;
  }
}

export function seatWords(entry: SeatEntry): Words {
  return { headline: headlineOf(entry) };
}

import {
  DiceAudit,
  diceRecord,
  type DiceRecord,
  type ReseedRecord,
  type RoomView,
} from '@open-stakes/rules';
import { Tally, type Chart } from './tally.ts';

const RECORDS_PER_SLICE = 500;

export interface RecordFault {
  /** Null for a record that cannot be read at all. */
  seat: string | null;
  message: string;
}

export interface DiceReport {
  receipts: number;
  dice: number;
  reseeds: readonly ReseedRecord[];
  faults: RecordFault[];
  charts: Chart[];
}

function readRecord(line: string): DiceRecord | null {
  try {
    return diceRecord.parse(JSON.parse(line));
  } catch {
    return null;
  }
}

function letThePageDraw(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/**
 * Checks and counts a room's receipts, given as JSON Lines. `seats` are those seen before the
 * receipts were asked for: they show a cut-off tail, which the lines alone cannot.
 */
export async function reportOn(lines: string, seats: RoomView['seats']): Promise<DiceReport> {
  const audit = new DiceAudit();
  const tally = new Tally();
  const faults: RecordFault[] = [];

  for (const [index, line] of lines.split('\n').filter(Boolean).entries()) {
    if (index % RECORDS_PER_SLICE === RECORDS_PER_SLICE - 1) await letThePageDraw();
    const record = readRecord(line);
    if (!record) {
      faults.push({ seat: null, message: `Line ${index + 1} is not a receipt.` });
      continue;
    }
    const fault = audit.check(record);
    if (fault) faults.push({ seat: record.seat, message: fault.message });
    if ('dice' in record) record.dice.forEach((die) => tally.add(die));
  }

  for (const { id, dice } of seats) {
    const reached = audit.reached(id);
    if (reached < dice.n) faults.push({ seat: id, message: `Receipt ${reached} is missing.` });
  }
  const { receipts, dice, reseeds } = audit;
  return { receipts, dice, reseeds, faults, charts: tally.charts() };
}

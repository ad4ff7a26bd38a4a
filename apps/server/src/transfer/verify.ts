import {
  arithmeticFault,
  DICE_SCHEME,
  DiceAudit,
  diceRecord,
  entryBody,
  parseInput,
  receipt,
  reseedRecord,
  rolledDie,
  sameDice,
  type DiceFault,
  type DiceRecord,
  type RolledDie,
} from '@open-stakes/rules';
import * as z from 'zod/mini';
import { ROOM_FILE } from './formats.ts';
import { FOREIGN_FILE, readReceiptsFile, VerifyError, type Found } from './receipts-file.ts';

const LONGEST_QUOTE = 40;

const place = z.object({ seat: z.string(), n: z.int() });
type Place = z.infer<typeof place>;

const ofSomeScheme = z.object({ scheme: z.string() });
const claimsReseed = z.object({ reseed: z.literal(true) });

/** As much of an export's feed item as it takes to see what it claims was rolled. */
const shownRoll = z.object({
  entry: z.object({
    body: z.object({ dice: z.array(rolledDie).check(z.minLength(1)) }),
    receipt: z.optional(place),
  }),
});

const wholeBody = z.object({ entry: z.object({ body: entryBody }) });

/** Text from the file must not be able to drive the terminal. */
function quote(text: string): string {
  return `"${text.slice(0, LONGEST_QUOTE).replace(/\p{C}/gu, '?')}"`;
}

export function nameOfRecord({ seat, n }: Place): string {
  return `receipt ${n} of seat ${quote(seat)}`;
}

function keyOf({ seat, n }: Place): string {
  return `${n} ${seat}`;
}

function badRecord(value: unknown, line: number, reason: string): VerifyError {
  const { data: named } = place.safeParse(value);
  return new VerifyError(`Bad ${named ? nameOfRecord(named) : 'receipt'}, line ${line}. ${reason}`);
}

function whyMalformed(value: unknown): string {
  const scheme = ofSomeScheme.safeParse(value).data?.scheme ?? DICE_SCHEME;
  if (scheme !== DICE_SCHEME) {
    return `Its scheme is ${quote(scheme)}, and this version knows only "${DICE_SCHEME}".`;
  }
  const parsed = parseInput(claimsReseed.safeParse(value).success ? reseedRecord : receipt, value);
  const isRecord = !parsed.ok && z.object({}).safeParse(value).success;
  return isRecord ? parsed.refusal.message : 'It is not a receipt.';
}

class FileCheck {
  readonly audit = new DiceAudit();
  /** Whether the file has shown itself to be from Open Stakes. */
  recognized = false;
  #newer = false;
  readonly #proved = new Map<string, RolledDie[]>();
  readonly #shown: (z.infer<typeof shownRoll>['entry'] & {
    line: number;
    fault: DiceFault | null;
  })[] = [];

  take({ section, value, line }: Found): void {
    if (section === 'receipts') {
      this.#takeRecord(this.#readRecord(value, line), line);
    } else if (section === 'feed') {
      this.#takeEntry(value, line);
    } else if (section === 'format') {
      if (value !== ROOM_FILE.id) throw new VerifyError(FOREIGN_FILE);
      this.recognized = true;
    } else if (section === 'version') {
      this.#newer = typeof value === 'number' && value > ROOM_FILE.version;
    }
    if (this.recognized && this.#newer) {
      throw new VerifyError('This export is from a newer Open Stakes. Upgrade to check it.');
    }
  }

  /** An export's feed must show the faces that its receipts prove. Either may come first. */
  checkFeed(): void {
    for (const { body, receipt: place, line, fault } of this.#shown) {
      const proved = place && this.#proved.get(keyOf(place));
      if (!proved) throw badRecord(place, line, 'The feed shows this roll, but it has no receipt.');
      if (!sameDice(body.dice, proved)) {
        throw badRecord(place, line, 'The feed shows other faces than the receipt.');
      }
      if (fault) throw badRecord(place, line, fault.message);
    }
  }

  #takeEntry(value: unknown, line: number): void {
    const { data } = shownRoll.safeParse(value);
    if (!data) return;
    const body = wholeBody.safeParse(value).data?.entry.body;
    this.#shown.push({ ...data.entry, line, fault: body ? arithmeticFault(body) : null });
  }

  #readRecord(value: unknown, line: number): DiceRecord {
    const { data: record } = diceRecord.safeParse(value);
    if (record) return record;
    const meantAsOne = ofSomeScheme.safeParse(value).success;
    if (!this.recognized && !meantAsOne) throw new VerifyError(FOREIGN_FILE);
    throw badRecord(value, line, whyMalformed(value));
  }

  #takeRecord(record: DiceRecord, line: number): void {
    this.recognized = true;
    const fault = this.audit.check(record);
    if (fault) throw badRecord(record, line, fault.message);
    if ('dice' in record) this.#proved.set(keyOf(record), record.dice);
  }
}

/** Checks a file of receipts or a room export. Throws a `VerifyError` at the first fault. */
export async function verify(bytes: AsyncIterable<Uint8Array>): Promise<DiceAudit> {
  const check = new FileCheck();
  const { blank } = await readReceiptsFile(bytes, (found) => check.take(found));
  if (!check.recognized && !blank) throw new VerifyError(FOREIGN_FILE);
  check.checkFeed();
  return check.audit;
}

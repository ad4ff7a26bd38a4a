import { decodeText } from './decode.ts';
import { JsonFault, readPieces, type Shape } from './json-pieces.ts';

/** Room for the first record of a file, however it is indented. */
const SNIFFED_CHARACTERS = 64 * 1024;
/** How both a receipt's scheme and an export's format begin. */
const MARKER = '"open-stakes';

/** Why a file does not pass, as a sentence. */
export class VerifyError extends Error {}

export const FOREIGN_FILE = 'This is neither a file of Open Stakes receipts nor a room export.';

const EXPORT: Shape = {
  type: 'sections',
  values: ['format', 'version'],
  lists: ['receipts', 'feed'],
};
const RECORD: Shape = { type: 'sections', values: ['scheme', 'seat'], lists: [] };

export interface Found {
  /** The top-level key that it would be under in an export. */
  section: string;
  value: unknown;
  /** The line on which it ends. */
  line: number;
}

/** Receipts come as JSON Lines, as an array, or inside an export. */
async function shapeOf(start: string): Promise<Shape> {
  if (start.trimStart().startsWith('[')) return { type: 'array' };
  // The real reading reports any fault, with its line.
  const first = await readPieces([start], RECORD)
    .next()
    .catch(() => null);
  return first?.done === false ? { type: 'sequence' } : EXPORT;
}

function explain({ kind, line }: JsonFault, looksLikeOurs: boolean): string {
  if (kind === 'cut-off') return `The file is cut off on line ${line}. Download it again.`;
  if (!looksLikeOurs) return FOREIGN_FILE;
  if (kind === 'oversized') return `What the file holds at line ${line} is too large.`;
  return `The file is damaged: it stops being JSON on line ${line}.`;
}

/** Streams a file of receipts or a room export, which may be too large to hold. */
export async function readReceiptsFile(
  bytes: AsyncIterable<Uint8Array>,
  onFound: (found: Found) => void,
): Promise<{ blank: boolean }> {
  const rest = decodeText(bytes);
  let start = '';
  while (start.length < SNIFFED_CHARACTERS) {
    const next = await rest.next();
    if (next.done) break;
    start += next.value;
  }
  async function* wholeText() {
    yield start;
    yield* rest;
  }

  let looksLikeOurs = start.includes(MARKER);
  try {
    for await (const piece of readPieces(wholeText(), await shapeOf(start))) {
      if (piece.type === 'list') continue;
      looksLikeOurs = true;
      onFound({ ...piece, section: piece.section || 'receipts' });
    }
    return { blank: false };
  } catch (error) {
    if (!(error instanceof JsonFault)) throw error;
    if (error.kind === 'empty') return { blank: true };
    throw new VerifyError(explain(error, looksLikeOurs), { cause: error });
  }
}

import { JSONParser } from '@streamparser/json';
import { decodeText } from './decode.ts';

/** Room for the first record of a file, however it is indented. */
const SNIFFED_CHARACTERS = 64 * 1024;
const STRING_BUFFER_BYTES = 64 * 1024;
/** How both a receipt's scheme and an export's format begin. */
const MARKER = '"open-stakes';

/** Why a file does not pass, as a sentence. */
export class VerifyError extends Error {}

export const FOREIGN_FILE = 'This is neither a file of Open Stakes receipts nor a room export.';

/** The values to pick from each shape of file. Everything else is dropped as it is read. */
const PATHS = {
  /** JSON Lines, also when a formatter has spread each record over several lines. */
  sequence: ['$'],
  list: ['$.*'],
  export: ['$.format', '$.version', '$.receipts.*', '$.feed.*'],
};
type Shape = keyof typeof PATHS;

export interface Piece {
  /** The top-level key that it is under, as in an export. */
  section: string;
  value: unknown;
  /** The line on which it ends. */
  line: number;
}

function shapeOf(start: string): Shape {
  if (start.trimStart().startsWith('[')) return 'list';
  let shape: Shape = start.trim() === '' ? 'sequence' : 'export';
  const parser = new JSONParser({ paths: ['$.scheme', '$.seat'], separator: '' });
  parser.onValue = () => (shape = 'sequence');
  // The real reading reports any error, with its line.
  parser.onError = () => undefined;
  parser.write(start);
  return shape;
}

class PieceReader {
  readonly #parser: JSONParser;
  #line = 1;
  #looksLikeOurs: boolean;

  constructor(start: string, onPiece: (piece: Piece) => void) {
    const shape = shapeOf(start);
    this.#looksLikeOurs = start.includes(MARKER);
    this.#parser = new JSONParser({
      paths: PATHS[shape],
      separator: '',
      keepStack: false,
      stringBufferSize: STRING_BUFFER_BYTES,
    });
    this.#parser.onValue = ({ value, key, stack }) => {
      const section = shape === 'export' ? String(stack[1]?.key ?? key) : 'receipts';
      this.#looksLikeOurs = true;
      onPiece({ section, value, line: this.#line });
    };
  }

  write(text: string): void {
    for (const line of text.split(/(?<=\n)/)) {
      try {
        this.#parser.write(line);
      } catch (error) {
        if (error instanceof VerifyError) throw error;
        const damaged = `The file is damaged: it stops being JSON on line ${this.#line}.`;
        throw new VerifyError(this.#looksLikeOurs ? damaged : FOREIGN_FILE, { cause: error });
      }
      if (line.endsWith('\n')) this.#line += 1;
    }
  }

  end(): void {
    try {
      this.#parser.end();
    } catch (error) {
      if (error instanceof VerifyError) throw error;
      const message = `The file is cut off on line ${this.#line}. Download it again.`;
      throw new VerifyError(message, { cause: error });
    }
  }
}

/** Streams a file of receipts or a room export, which may be too large to hold. */
export async function readPieces(
  bytes: AsyncIterable<Uint8Array>,
  onPiece: (piece: Piece) => void,
): Promise<{ blank: boolean }> {
  const texts = decodeText(bytes);
  let start = '';
  while (start.length < SNIFFED_CHARACTERS) {
    const next = await texts.next();
    if (next.done) break;
    start += next.value;
  }

  const reader = new PieceReader(start, onPiece);
  reader.write(start);
  for await (const text of texts) reader.write(text);
  reader.end();
  return { blank: start.trim() === '' };
}

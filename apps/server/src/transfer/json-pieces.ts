import { JSONParser, TokenType, type ParsedTokenInfo } from '@streamparser/json';

const DEEPEST = 32;
/** Several times what the fullest room's state has, and few enough to check without a pause. */
const MOST_TOKENS = 200_000;
/** With the blank lines before it, so that no run of them costs more than other text. */
const LINE = /\s*[^\n]+\n?|\s+/g;

interface Sections {
  type: 'sections';
  /** Top-level keys whose value is read whole. */
  values: readonly string[];
  /** Top-level keys whose array is read an item at a time. Any other key is skipped. */
  lists: readonly string[];
}

/** One object with named sections, one array, or a sequence of values as in JSON Lines. */
export type Shape = Sections | { type: 'array' | 'sequence' };

/** The section is empty unless the file has sections. `line` is where the piece ends. */
export type Piece = { section: string; line: number; characters: number } & (
  | { type: 'value'; value: unknown }
  | { type: 'list' }
  | { type: 'item'; index: number; value: unknown }
);

export class JsonFault extends Error {
  readonly kind: 'empty' | 'syntax' | 'cut-off' | 'oversized';
  readonly line: number;

  constructor(kind: JsonFault['kind'], line: number) {
    super(`The JSON is at fault (${kind}) on line ${line}.`);
    this.kind = kind;
    this.line = line;
  }
}

function pathsOf(shape: Shape): string[] {
  if (shape.type !== 'sections') return [shape.type === 'array' ? '$.*' : '$'];
  return [...shape.values.map((key) => `$.${key}`), ...shape.lists.map((key) => `$.${key}.*`)];
}

function countLineEnds(text: string): number {
  return text.split('\n').length - 1;
}

/** Turns text into pieces, holding no more of it than the piece that is being read. */
class PieceParser {
  readonly #parser: JSONParser;
  readonly #sections: Sections | null;
  readonly #longestPiece: number;
  #pieces: Piece[] = [];
  #line = 1;
  #depth = 0;
  #lastText = '';
  #section = '';
  #isEmpty = true;
  #unfinished = { characters: 0, tokens: 0 };

  constructor(shape: Shape, longestPiece: number) {
    const sections = shape.type === 'sections' ? shape : null;
    this.#sections = sections;
    this.#longestPiece = longestPiece;
    this.#parser = new JSONParser({
      paths: pathsOf(shape),
      keepStack: false,
      ...(shape.type === 'sequence' && { separator: '' }),
    });
    this.#parser.onToken = (token) => this.#follow(token);
    this.#parser.onValue = ({ key, value }) => {
      if (typeof key === 'number') {
        this.#pieces.push({ ...this.#finish(), type: 'item', index: key, value });
      } else if (!sections || sections.values.includes(this.#section)) {
        this.#pieces.push({ ...this.#finish(), type: 'value', value });
      }
    };
  }

  /** Gives the pieces that `text` completes, and then throws if it is at fault. */
  *read(text: string): Generator<Piece> {
    try {
      // A line at a time, so that a fault can be placed.
      for (const [line] of text.matchAll(LINE)) this.#readLine(line);
    } finally {
      yield* this.#pieces.splice(0);
    }
  }

  *end(): Generator<Piece> {
    if (this.#isEmpty) throw new JsonFault('empty', this.#line);
    try {
      if (!this.#parser.isEnded) this.#parser.end();
    } catch {
      throw new JsonFault('cut-off', this.#line);
    }
    yield* this.#pieces.splice(0);
  }

  #readLine(line: string): void {
    const content = line.trimEnd();
    this.#line += countLineEnds(content);
    this.#isEmpty &&= content === '';
    this.#unfinished.characters += line.length;
    try {
      this.#parser.write(line);
    } catch (error) {
      throw error instanceof JsonFault ? error : new JsonFault('syntax', this.#line);
    }
    if (this.#unfinished.characters > this.#longestPiece) throw this.#oversized();
    this.#line += countLineEnds(line.slice(content.length));
  }

  #follow({ token, value }: ParsedTokenInfo): void {
    if (this.#sections) this.#followSections(this.#sections, token);
    if (token === TokenType.STRING) this.#lastText = String(value);
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) this.#depth++;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) this.#depth--;
    if (this.#depth > DEEPEST || ++this.#unfinished.tokens > MOST_TOKENS) throw this.#oversized();
  }

  #followSections({ lists }: Sections, token: TokenType): void {
    if (this.#depth === 0 && token !== TokenType.LEFT_BRACE) {
      throw new JsonFault('syntax', this.#line);
    }
    if (this.#depth !== 1) return;
    if (token === TokenType.COLON) this.#section = this.#lastText;
    if (token === TokenType.LEFT_BRACKET && lists.includes(this.#section)) {
      this.#pieces.push({ ...this.#finish(), type: 'list' });
    }
  }

  #finish() {
    const { characters } = this.#unfinished;
    this.#unfinished = { characters: 0, tokens: 0 };
    return { section: this.#section, line: this.#line, characters };
  }

  #oversized(): JsonFault {
    return new JsonFault('oversized', this.#line);
  }
}

/** Reads JSON that may be too large to hold, in the order of its text. */
export async function* readPieces(
  text: AsyncIterable<string> | Iterable<string>,
  shape: Shape,
  longestPiece = Infinity,
): AsyncGenerator<Piece> {
  const parser = new PieceParser(shape, longestPiece);
  for await (const part of text) yield* parser.read(part);
  yield* parser.end();
}

/** Some items that are JSON already, or one large item in parts. */
type Slice = string[] | AsyncIterable<string>;

/** Writes one JSON object, with each item of its lists on a line of its own. */
export async function* writeSections(
  values: Record<string, unknown>,
  lists: Record<string, AsyncIterable<Slice> | Slice[]>,
): AsyncGenerator<string> {
  let beforeMember = '{';
  for (const [key, value] of Object.entries(values)) {
    yield `${beforeMember}"${key}":${JSON.stringify(value)}`;
    beforeMember = ',\n';
  }
  for (const [key, slices] of Object.entries(lists)) {
    yield `${beforeMember}"${key}":[`;
    beforeMember = ',\n';
    let beforeItem = '\n';
    for await (const slice of slices) {
      if (!Array.isArray(slice)) {
        yield beforeItem;
        yield* slice;
      } else if (slice.length > 0) {
        yield beforeItem + slice.join(',\n');
      } else {
        continue;
      }
      beforeItem = ',\n';
    }
    yield '\n]';
  }
  yield '}\n';
}

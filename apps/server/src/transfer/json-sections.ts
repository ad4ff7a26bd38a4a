import { JSONParser, TokenType, type ParsedTokenInfo } from '@streamparser/json';

const DEEPEST = 32;
const MOST_TOKENS = 500_000;

export interface Layout {
  /** Top-level keys whose value is read whole. */
  values: readonly string[];
  /** Top-level keys whose array is read an item at a time. Any other key is skipped. */
  lists: readonly string[];
  /** The most text that one value or item may take up. */
  longestPiece: number;
}

export type Piece =
  | { type: 'value'; section: string; value: unknown }
  | { type: 'list'; section: string }
  | { type: 'item'; section: string; index: number; value: unknown };

export class JsonFault extends Error {
  readonly kind: 'empty' | 'syntax' | 'cut-off' | 'oversized';
  readonly line: number;

  constructor(kind: JsonFault['kind'], line: number) {
    super(`The JSON is at fault (${kind}) on line ${line}.`);
    this.kind = kind;
    this.line = line;
  }
}

/** Turns text into pieces, holding no more of it than the piece that is being read. */
class SectionParser {
  readonly #parser: JSONParser;
  readonly #layout: Layout;
  #pieces: Piece[] = [];
  #line = 1;
  #depth = 0;
  #lastText = '';
  #section = '';
  #isEmpty = true;
  #unfinished = { characters: 0, tokens: 0 };

  constructor(layout: Layout) {
    const { values, lists } = layout;
    const paths = [...values.map((key) => `$.${key}`), ...lists.map((key) => `$.${key}.*`)];
    this.#layout = layout;
    this.#parser = new JSONParser({ paths, keepStack: false });
    this.#parser.onToken = (token) => this.#follow(token);
    this.#parser.onValue = ({ key, value }) => {
      const section = this.#section;
      if (typeof key === 'number') this.#add({ type: 'item', section, index: key, value });
      else if (values.includes(section)) this.#add({ type: 'value', section, value });
    };
  }

  /** Gives the pieces that `text` completes, and then throws if it is at fault. */
  *read(text: string): Generator<Piece> {
    try {
      // A line at a time, so that a fault can be placed.
      for (const line of text.split(/(?<=\n)/)) this.#readLine(line);
    } finally {
      yield* this.#pieces.splice(0);
    }
  }

  end(): void {
    if (this.#isEmpty) throw new JsonFault('empty', this.#line);
    if (!this.#parser.isEnded) throw new JsonFault('cut-off', this.#line);
  }

  #readLine(line: string): void {
    this.#isEmpty &&= line.trim() === '';
    this.#unfinished.characters += line.length;
    try {
      this.#parser.write(line);
    } catch (error) {
      throw error instanceof JsonFault ? error : new JsonFault('syntax', this.#line);
    }
    if (this.#unfinished.characters > this.#layout.longestPiece) throw this.#oversized();
    if (line.endsWith('\n')) this.#line++;
  }

  #follow({ token, value }: ParsedTokenInfo): void {
    if (this.#depth === 0 && token !== TokenType.LEFT_BRACE)
      throw new JsonFault('syntax', this.#line);
    if (this.#depth === 1 && token === TokenType.COLON) this.#section = this.#lastText;
    if (token === TokenType.STRING) this.#lastText = String(value);

    const opensList = this.#depth === 1 && token === TokenType.LEFT_BRACKET;
    if (opensList && this.#layout.lists.includes(this.#section)) {
      this.#add({ type: 'list', section: this.#section });
    }
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) this.#depth++;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) this.#depth--;
    if (this.#depth > DEEPEST || ++this.#unfinished.tokens > MOST_TOKENS) throw this.#oversized();
  }

  #add(piece: Piece): void {
    this.#pieces.push(piece);
    this.#unfinished = { characters: 0, tokens: 0 };
  }

  #oversized(): JsonFault {
    return new JsonFault('oversized', this.#line);
  }
}

/** Reads one large JSON object in the order of its text, whatever the order of its keys. */
export async function* readSections(
  text: AsyncIterable<string>,
  layout: Layout,
): AsyncGenerator<Piece> {
  const parser = new SectionParser(layout);
  for await (const part of text) yield* parser.read(part);
  parser.end();
}

/** Each slice of a list holds items that are JSON already. */
type Slices = AsyncIterable<string[]> | Iterable<string[]>;

/** Writes one JSON object, with each item of its lists on a line of its own. */
export async function* writeSections(
  values: Record<string, unknown>,
  lists: Record<string, Slices>,
): AsyncGenerator<string> {
  const members = Object.entries(values).map(([key, value]) => `"${key}":${JSON.stringify(value)}`);
  yield `{${members.join(',\n')}`;
  for (const [key, slices] of Object.entries(lists)) {
    yield `,\n"${key}":[`;
    let separator = '\n';
    for await (const items of slices) {
      if (items.length === 0) continue;
      yield separator + items.join(',\n');
      separator = ',\n';
    }
    yield '\n]';
  }
  yield '}\n';
}

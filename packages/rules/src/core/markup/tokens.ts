import MarkdownIt, { type StateInline, type Token } from 'markdown-it';

/** Chat has inline marks, bullets, quotes and code. Long text has the rest of Markdown too. */
export type TextKind = 'chat' | 'long';

const DEEPEST_NESTING = 20;
/** A bound on the parser's output. Only a table of nearly all empty cells exceeds it. */
const TOKENS_PER_CHARACTER = 3;
const WEB_ADDRESS = /^https?:\/\//i;
const LINE_ENDS = /[\v\f\u0085\u2028\u2029]/g;

/**
 * Stands for `||` while the text is parsed, since a link would swallow the bars and a table would
 * split at them. Its middle is a code point that Unicode keeps for a program's own use.
 */
export const SPOILER_MARK = '\uff5c\ufdd0\uff5c';
const DOUBLE_BARS = /(?<![|\\])\|\|(?!\|)/g;

/** Keeps the start of a line from being read as a block. It is taken out after parsing. */
const SHIELD = '\ufdd1';
const NUMBER_OPENING_A_LINE = /^[ \t>*+-]*\d+(?=[.)])/gm;
/** A flourish, as in "~~~ a dream ~~~", which would open a block of code and lose its words. */
const FLOURISH = /^(?=~{3,}[^~\n]+~)/gm;
const FACE_OR_COMPARISON = /^(?=>[\d_.:=<])/gm;

/** A piece of parsed text with the characters that its author typed. */
export function asTyped(text: string): string {
  return text.replaceAll(SPOILER_MARK, '||').replaceAll(SHIELD, '');
}

/** CommonMark would put the 3 of 2*3*4 in italics. */
function keepTimesSign(state: StateInline, silent: boolean): boolean {
  if (!/^\d\*\d$/.test(state.src.slice(state.pos - 1, state.pos + 2))) return false;
  if (!silent) state.pending += '*';
  state.pos++;
  return true;
}

function parserWithout(rules: string[]) {
  const parser = new MarkdownIt({ html: false, linkify: true, maxNesting: DEEPEST_NESTING });
  // These would hide a line like "[note]: x", rewrite "&amp;", and make code of indented prose.
  parser.disable(['reference', 'entity', 'code', ...rules]);
  parser.inline.ruler.before('emphasis', 'times', keepTimesSign);
  parser.validateLink = (address) => WEB_ADDRESS.test(address);
  parser.normalizeLink = asTyped;
  parser.normalizeLinkText = (text) => text;
  return parser;
}

const LONG_TEXT_RULES = ['heading', 'lheading', 'hr', 'table'];
const parsers = {
  long: parserWithout([]),
  chat: parserWithout(LONG_TEXT_RULES),
  paragraphs: parserWithout([...LONG_TEXT_RULES, 'list', 'blockquote', 'fence']),
};

function sourceOf(text: string, kind: TextKind): string {
  const lines = text
    .replace(LINE_ENDS, '\n')
    .replace(FACE_OR_COMPARISON, SHIELD)
    .replace(FLOURISH, SHIELD);
  const source = kind === 'chat' ? lines.replace(NUMBER_OPENING_A_LINE, `$&${SHIELD}`) : lines;
  const hasSpoiler = (source.match(DOUBLE_BARS)?.length ?? 0) > 1;
  return hasSpoiler ? source.replace(DOUBLE_BARS, SPOILER_MARK) : source;
}

/** The parser drops what is nested too deeply, and makes an empty list of a lone "-". */
function isFaithful(blocks: readonly Token[], source: string): boolean {
  return (
    blocks.length <= source.length * TOKENS_PER_CHARACTER &&
    blocks.every(({ level }) => level < DEEPEST_NESTING - 1) &&
    blocks.some(({ content }) => content !== '')
  );
}

function flattened(token: Token): Token[] {
  const children = token.children?.flatMap(flattened) ?? [];
  if (token.type === 'inline') return children;
  if (token.type !== 'image') return [token];

  // A picture becomes a link, so that the page loads nothing from another host.
  const opening = new MarkdownIt.Token('link_open', 'a', 1);
  opening.attrSet('href', token.attrGet('src') ?? '');
  return [opening, ...children, new MarkdownIt.Token('link_close', 'a', -1)];
}

/** The parser's tokens, of blocks and of their contents alike, in the order of the text. */
export function tokensOf(text: string, kind: TextKind): Token[] {
  const source = sourceOf(text, kind);
  const blocks = parsers[kind].parse(source, {});
  const usable = isFaithful(blocks, source) ? blocks : parsers.paragraphs.parse(source, {});
  return usable.flatMap(flattened);
}

/** Where the web addresses in a plain text start and end. */
export function addressesIn(text: string): { index: number; lastIndex: number }[] {
  return parsers.chat.linkify.match(text)?.filter(({ raw }) => WEB_ADDRESS.test(raw)) ?? [];
}

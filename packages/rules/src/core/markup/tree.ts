import type { Token } from 'markdown-it';
import { asTyped, SPOILER_MARK, tokensOf, type TextKind } from './tokens.ts';

export interface TextElement {
  type: 'element';
  /** One of the parser's own HTML tags, never anything that a person typed. */
  tag: string;
  children: TextNode[];
  href?: string;
  /** The first number of a numbered list. */
  start?: number;
  /** Whether the task of a list item is done. */
  done?: boolean;
  /** The line on which a task's item starts, counted from 0. */
  line?: number;
  /** Of a table's cell. */
  align?: string;
}

export type TextNode =
  | TextElement
  | { type: 'text' | 'code' | 'fence'; text: string; revealed: boolean }
  | { type: 'break' }
  | { type: 'rule' }
  /** Where a spoiler starts. What it holds follows only if it is revealed, and then its end. */
  | { type: 'spoiler'; index: number; revealed: boolean }
  | { type: 'spoiler-end' };

const INLINE_TAGS = new Set(['a', 'em', 'strong', 's']);
const LANGUAGE = /^(?:[a-z][a-z\d+#-]*)?$/;
const TASK_BOX = /^\[([ xX])\] /;

function elementFor(token: Token): TextElement {
  const element: TextElement = { type: 'element', tag: token.tag, children: [] };
  const style = token.attrGet('style');
  if (token.tag === 'a') element.href = String(token.attrGet('href'));
  if (token.tag === 'ol') element.start = Number(token.attrGet('start') ?? 1);
  if (style) element.align = String(style).replace('text-align:', '');
  return element;
}

/** People start a map on the line of its backticks, where the parser expects a language's name. */
function fencedText({ info, content }: Token): string {
  const text = LANGUAGE.test(info.trim()) ? content : `${info}\n${content}`;
  return text.replace(/\n$/, '');
}

function spoilerMarksIn(tokens: readonly Token[]): number {
  const texts = tokens.filter(({ type }) => type === 'text');
  return texts.reduce((sum, { content }) => sum + content.split(SPOILER_MARK).length - 1, 0);
}

/**
 * A spoiler is a stretch of the text and not an element, so it hides all between its bars even
 * where they cut across emphasis or paragraphs.
 */
class TreeBuilder {
  readonly root: TextElement = { type: 'element', tag: 'div', children: [] };
  readonly #kind: TextKind;
  readonly #isRevealed: (spoiler: number) => boolean;
  /** Null for a mark inside the same mark, which adds nothing but depth. */
  readonly #open: ({ element: TextElement; hidden: boolean } | null)[] = [];
  readonly #openTags = new Set<string>();
  #marksLeft: number;
  #itemLine = 0;
  #spoilers = 0;
  #spoiler: 'hidden' | 'revealed' | null = null;

  constructor(tokens: readonly Token[], kind: TextKind, isRevealed: (spoiler: number) => boolean) {
    this.#kind = kind;
    this.#isRevealed = isRevealed;
    this.#marksLeft = spoilerMarksIn(tokens);
    for (const token of tokens) this.#take(token);
  }

  get #current(): TextElement {
    return this.#open.findLast(Boolean)?.element ?? this.root;
  }

  #take(token: Token): void {
    if (token.nesting === 1) this.#enter(token);
    else if (token.nesting === -1) this.#leave();
    else if (token.type === 'text') this.#takeText(this.#afterTaskBox(token.content));
    else if (token.type === 'code_inline') this.#addText('code', token.content);
    else if (token.type === 'fence') this.#addText('fence', fencedText(token));
    else this.#add({ type: token.type === 'hr' ? 'rule' : 'break' });
  }

  #enter(token: Token): void {
    if (INLINE_TAGS.has(token.tag) && this.#openTags.has(token.tag)) {
      this.#open.push(null);
      return;
    }
    if (token.tag === 'li') this.#itemLine = token.map?.[0] ?? 0;
    const element = elementFor(token);
    this.#current.children.push(element);
    this.#open.push({ element, hidden: this.#spoiler === 'hidden' });
    this.#openTags.add(token.tag);
  }

  #leave(): void {
    const left = this.#open.pop();
    if (!left) return;
    const { tag, children, href } = left.element;
    this.#openTags.delete(tag);
    if (children.length > 0) return;
    if (left.hidden) this.#current.children.pop();
    else if (href) children.push({ type: 'text', text: href, revealed: this.#spoiler !== null });
  }

  #afterTaskBox(text: string): string {
    const [box, tick] = TASK_BOX.exec(text) ?? [];
    const item = this.#open.at(-2)?.element;
    const opensItem = item?.children.length === 1 && this.#current.children.length === 0;
    if (!box || this.#kind !== 'long' || item?.tag !== 'li' || !opensItem) return text;
    item.done = tick !== ' ';
    item.line = this.#itemLine;
    return text.slice(box.length);
  }

  #takeText(text: string): void {
    for (const [index, piece] of text.split(SPOILER_MARK).entries()) {
      if (index > 0) this.#takeSpoilerMark();
      if (piece !== '') this.#addText('text', piece);
    }
  }

  #takeSpoilerMark(): void {
    this.#marksLeft--;
    if (this.#spoiler) {
      this.#add({ type: 'spoiler-end' });
      this.#spoiler = null;
    } else if (this.#marksLeft === 0) {
      this.#addText('text', SPOILER_MARK);
    } else {
      const index = this.#spoilers++;
      const revealed = this.#isRevealed(index);
      this.#add({ type: 'spoiler', index, revealed });
      this.#spoiler = revealed ? 'revealed' : 'hidden';
    }
  }

  #addText(type: 'text' | 'code' | 'fence', text: string): void {
    this.#add({ type, text: asTyped(text), revealed: this.#spoiler !== null });
  }

  #add(node: TextNode): void {
    if (this.#spoiler !== 'hidden') this.#current.children.push(node);
  }
}

/** Reads what someone typed as Markdown. Nothing of a spoiler is in the result until it is revealed. */
export function readMarkup(
  text: string,
  kind: TextKind,
  isRevealed: (spoiler: number) => boolean = () => false,
): TextNode[] {
  return new TreeBuilder(tokensOf(text, kind), kind, isRevealed).root.children;
}

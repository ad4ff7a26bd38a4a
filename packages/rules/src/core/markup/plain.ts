import { HIDDEN_SPOILER } from './spoilers.ts';
import type { TextKind } from './tokens.ts';
import { readMarkup, type TextElement, type TextNode } from './tree.ts';

function joined(nodes: readonly TextNode[], between: string): string {
  return nodes.map(plainNode).join(between);
}

function plainItem(item: TextNode, marker: string): string {
  const done = item.type === 'element' ? item.done : undefined;
  const box = done ? '☑' : '☐';
  return `${done === undefined ? marker : box} ${plainNode(item).replaceAll('\n', '\n  ')}`;
}

function plainElement({ tag, children, href, start = 1 }: TextElement): string {
  switch (tag) {
    case 'a': {
      const label = joined(children, '');
      return label === href ? label : `${label} (${href ?? ''})`;
    }
    case 'ul':
      return children.map((item) => plainItem(item, '•')).join('\n');
    case 'ol':
      return children.map((item, place) => plainItem(item, `${start + place}.`)).join('\n');
    case 'blockquote':
      return joined(children, '\n').replace(/^/gm, '> ');
    case 'tr':
      return joined(children, ' · ');
    default:
      return joined(children, ['li', 'table', 'thead', 'tbody'].includes(tag) ? '\n' : '');
  }
}

function plainNode(node: TextNode): string {
  switch (node.type) {
    case 'element':
      return plainElement(node);
    case 'break':
      return '\n';
    case 'rule':
      return '---';
    case 'spoiler':
      return node.revealed ? '||' : HIDDEN_SPOILER;
    case 'spoiler-end':
      return '||';
    default:
      return node.text;
  }
}

/** A text without its marks, for captions and screen readers. Its spoilers are left out. */
export function plainText(text: string, kind: TextKind): string {
  return joined(readMarkup(text, kind), '\n\n');
}

/** The same for a record, which keeps each spoiler between its bars. */
export function plainTextInFull(text: string, kind: TextKind): string {
  const nodes = readMarkup(text, kind, () => true);
  return joined(nodes, '\n\n');
}

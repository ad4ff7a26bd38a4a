import { withoutSpoilers, type TextNode } from '@open-stakes/rules';
import type * as parser from './parser.ts';

type Reader = Pick<typeof parser, 'plainText' | 'readMarkup'>;

/** Stands in until the parser has come, or until a reload if it cannot be fetched. */
export const AS_TYPED: Reader = {
  plainText: withoutSpoilers,
  readMarkup(text) {
    const children = withoutSpoilers(text)
      .split('\n')
      .flatMap((line): TextNode[] => [
        { type: 'break' },
        { type: 'text', text: line, revealed: false },
      ]);
    return [{ type: 'element', tag: 'p', children: children.slice(1) }];
  },
};

let reader = $state.raw<Reader | null>(null);
let fetching: Promise<unknown> | undefined;

/**
 * Null while the parser is on its way. It is a quarter of the page's code, so the table does not
 * wait for it: it is fetched when there is first some text to read.
 */
export function textReader(): Reader | null {
  fetching ??= import('./parser.ts').catch(() => AS_TYPED).then((fetched) => (reader = fetched));
  return reader;
}

export function parserHasFailed(): boolean {
  return reader === AS_TYPED;
}

import * as z from 'zod/mini';
import { notice } from '../core/entry.ts';
import type { Fact } from '../core/facts.ts';
import { tableFacts } from './facts.ts';
import type { EntryBody } from './feed.ts';
import type { TableContext } from './scope.ts';

const WITHDRAWALS = {
  handout: 'A handout was shown',
  scene: 'A scene was begun',
  'scene-change': 'The scene was changed',
  dangers: 'The dangers of a scene were shown',
};

/** What is left of a handout or a scene that was shown and then undone. */
export const withdrawnEntry = notice(
  'undo.withdrawn',
  { what: z.enum(['handout', 'scene', 'scene-change', 'dangers']) },
  ({ what }) => WITHDRAWALS[what],
);

/** The label of an undone step as everyone reads it, which must not name what was withdrawn. */
export function publicLabel(label: Fact): Fact {
  switch (label.kind) {
    case 'table.handout-reveal':
      return tableFacts.of('some-handout-reveal');
    case 'table.handout-removal':
      return tableFacts.of('some-handout-removal');
    case 'table.scene-start':
      return tableFacts.of('tic-scene-start');
    default:
      return label;
  }
}

/** Its id says that it can be removed, whatever Undo has since made of its body. */
const SHOWING_PREFIX = 'shw';

/** Posts a handout or a scene's heading, in such a way that a GM can remove it at any time. */
export function postShowing(context: TableContext, body: EntryBody): void {
  context.post(body, { id: context.newId(SHOWING_PREFIX) });
}

export function isShowing(entry: string): boolean {
  return entry.startsWith(SHOWING_PREFIX);
}

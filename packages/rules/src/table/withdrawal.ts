import * as z from 'zod/mini';
import { notice } from '../core/entry.ts';
import type { Fact } from '../core/facts.ts';
import { tableFacts } from './facts.ts';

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

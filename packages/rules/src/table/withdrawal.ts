import * as z from 'zod/mini';
import { notice, words } from '../core/entry.ts';
import type { Fact } from '../core/facts.ts';
import { pipsFacts } from '../games/pips/facts.ts';
import { ticFacts } from '../games/tic/facts.ts';
import { tableFacts } from './facts.ts';
import type { RoomState } from './state.ts';

const WITHDRAWALS = {
  handout: 'A handout was shown',
  scene: 'A scene was begun',
  'scene-change': 'The scene was changed',
  dangers: 'The dangers of a scene were shown',
  danger: 'A danger was shown',
  clock: 'A clock was shown',
  entrance: 'Someone entered',
};

/** What is left of a handout or a scene that was shown and then undone. */
export const withdrawnEntry = notice(
  'undo.withdrawn',
  { what: z.enum(['handout', 'scene', 'scene-change', 'dangers', 'danger', 'clock', 'entrance']) },
  ({ what }) => WITHDRAWALS[what],
);

/** For GMs alone. A scene that was typed in has no copy in the library, and Undo has no redo. */
export const keptEntry = notice(
  'undo.kept',
  { texts: z.array(z.string()) },
  ({ texts }) => words('For GMs only: the words of the scene that was undone', ...texts),
  { removable: true },
);

/** All that a GM has written for the running scene. */
export function sceneTexts({ scene, pips, secrets }: RoomState['game']): string[] {
  if (!scene) return [];
  const dangers = [...(pips.scene?.dangers ?? []), ...secrets.pips.hiddenDangers].map((danger) => {
    const limits = secrets.pips.limits.find((each) => each.danger === danger.id);
    return limits ? `${danger.name}: ${limits.text}` : danger.name;
  });
  const timeframe = pips.scene?.timeframe ?? '';
  return [scene.title, scene.readAloud, secrets.scene.notes, timeframe, ...dangers].filter(Boolean);
}

/** The label of an undone step as everyone reads it, which must not name what was withdrawn. */
export function publicLabel(label: Fact): Fact {
  switch (label.kind) {
    case 'table.handout-reveal':
      return tableFacts.of('some-handout-reveal');
    case 'table.handout-removal':
      return tableFacts.of('some-handout-removal');
    case 'table.scene-start':
      return tableFacts.of('tic-scene-start');
    case 'tic.npc-entrance':
      return ticFacts.of('some-npc-entrance');
    case 'pips.danger-arrival':
    case 'pips.ambush':
      return pipsFacts.of('some-danger-arrival');
    default:
      return label;
  }
}

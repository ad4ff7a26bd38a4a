import { countOf } from '../../core/phrases.ts';
import { knownDangers } from './dangers.ts';
import { anyPipLeft, isDeserted, whyNobodyCanAct } from './hands.ts';
import type { PipsView } from './scope.ts';
import type { DangerLevel } from './terms.ts';
import { isAction, pipPhaseOf, pipRoundOf } from './turns.ts';

export function tooFewDangers(dangers: number, dangerLevel: DangerLevel): string | null {
  if (dangers >= dangerLevel) return null;
  const has = dangers === 0 ? 'none' : `only ${dangers}`;
  return `Danger Level ${dangerLevel} calls for at least ${countOf(dangerLevel, 'danger')}, and this scene has ${has}.`;
}

/**
 * This warns and never refuses. Only GMs are warned, since a warning can betray a hidden danger.
 */
export function dangerWarning(view: PipsView): string | null {
  const scene = view.game.pips.scene;
  if (!scene || !view.gm) return null;
  if (!scene.round) return tooFewDangers(knownDangers(view).length, scene.dangerLevel);
  const { threats, dangerLevel } = scene.round;
  if (threats.length <= dangerLevel) return null;
  return `${threats.length} dangers have acted, which is more than Danger Level ${dangerLevel} allows.`;
}

/** Why the GM might end the scene at this Judgement. Only GMs are told. */
export function reasonToEndScene(view: PipsView): string | null {
  const round = pipRoundOf(view.game);
  if (!round || !view.gm || pipPhaseOf(view) !== 'judgement') return null;
  const spent = whyNobodyCanAct(view.game);
  if (spent) return `${spent}. Judge this round, then end the scene.`;
  const dangers = knownDangers(view);
  if (dangers.length > 0 && dangers.every(({ defeated }) => defeated)) return 'No danger remains.';
  const passed = round.turns.some(({ kind }) => kind === 'pass');
  return passed && !round.turns.some(isAction) ? 'Everyone passed.' : null;
}

/** Whether the GM has no next step but to end the scene, unless someone comes back into it. */
export function onlyEndingIsLeft(view: PipsView): boolean {
  const phase = pipPhaseOf(view);
  return phase === 'rolling' ? isDeserted(view) : phase === 'judgement' && !anyPipLeft(view.game);
}

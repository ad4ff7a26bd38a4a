import { sameValue } from '../core/edits.ts';
import type { RuleLimits } from '../core/limits.ts';
import { byId } from '../core/lists.ts';
import type { Npc } from '../games/tic/state.ts';
import { amend, type PrepState, type Shelving } from '../table/prep/shelves.ts';
import { blankNpc, planOnCard, type NpcPlan } from '../table/roster/plans.ts';
import { enrol, findInRoster, hasSpace, isInRoster, nameInRoster } from '../table/roster/roster.ts';
import type { ScenePlan } from '../table/scenes/scene.ts';
import type { RoomState } from '../table/state.ts';
import { takeId } from './recorder.ts';
import { transact } from './transact.ts';
import type { Transition } from './transition.ts';

/** A step that changes only the library. */
export function shelving(
  state: RoomState,
  limits: RuleLimits,
  work: (prep: PrepState, context: Shelving) => void,
): Transition {
  return transact(state, (draft, recording) => {
    work(draft.table.prep, {
      limits,
      newId: (prefix) => takeId(draft, prefix),
      effect: (effect) => recording.effects.push(effect),
    });
    return null;
  });
}

/** One step that does what `step` does, and then what `more` does to the library. */
export function andThen(step: Transition, more: Transition): Transition {
  const change = [...step.change, ...more.change];
  return { ...step, state: more.state, change, effects: [...step.effects, ...more.effects] };
}

function changesTo(before: Npc, after: Npc): Partial<NpcPlan> {
  const was = new Map<string, unknown>(Object.entries(planOnCard(before)));
  const fields = Object.entries(planOnCard(after));
  return Object.fromEntries(fields.filter(([field, value]) => !sameValue(was.get(field), value)));
}

/**
 * Carries what a step did to any card into the roster, so that fights and their undoing both reach
 * it. An entrance or a change of scene is left out: it only deals cards, and undoing it brings
 * back old ones, which know less than the roster does.
 */
export function keepingRoster(before: RoomState, step: Transition, limits: RuleLimits): Transition {
  const { game, table } = step.state;
  if (game.tic.npcs === before.game.tic.npcs) return step;
  if (game.scene?.id !== before.game.scene?.id) return step;

  const changed = game.tic.npcs.flatMap((card) => {
    const was = byId(before.game.tic.npcs, card.id);
    if (was === card || was?.present !== card.present) return [];
    const isSaved = step.effects.some((effect) => 'id' in effect && effect.id === card.id);
    const changes = changesTo(was, card);
    const isNews = !isSaved && Object.keys(changes).length > 0;
    return isNews && isInRoster(table.prep, card.id) ? [{ npc: card.id, changes }] : [];
  });
  if (changed.length === 0) return step;

  const saving = shelving(step.state, limits, (prep, context) => {
    for (const { npc, changes } of changed) {
      if (changes.name) changes.name = nameInRoster(prep, npc, changes.name, context);
      amend(prep, npc, changes, context);
    }
  });
  return andThen(step, saving);
}

/** Enrols the NPCs that plans spell out, unless the roster knows their names or is full. */
export function enrolInline(prep: PrepState, npcs: ScenePlan['npcs'], context: Shelving): void {
  for (const npc of npcs) {
    if (!hasSpace(prep, context)) return;
    if (!findInRoster(prep, npc)) enrol(prep, { ...blankNpc(npc.name), ...npc }, context);
  }
}

/** Makes the roster of a room from before there was one: those met, then those in its scenes. */
export function foundRoster(
  state: RoomState,
  inScenes: ScenePlan['npcs'],
  limits: RuleLimits,
): Transition {
  return shelving(state, limits, (prep, context) => {
    for (const card of state.game.tic.npcs) {
      if (!hasSpace(prep, context)) break;
      enrol(prep, { ...blankNpc(card.name), ...planOnCard(card) }, context, card.id);
    }
    enrolInline(prep, inScenes, context);
  });
}

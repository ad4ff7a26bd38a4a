import { sameValue } from '../core/edits.ts';
import type { RuleLimits } from '../core/limits.ts';
import { byId } from '../core/lists.ts';
import { sameName } from '../core/phrases.ts';
import type { Npc } from '../games/tic/state.ts';
import type { BoardsState } from '../table/board/boards.ts';
import { amend, type Prepared, type PrepState, type Shelving } from '../table/prep/shelves.ts';
import { blankNpc, planOnCard, type NpcPlan, type SceneCast } from '../table/roster/plans.ts';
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
  work: (prep: PrepState, context: Shelving, boards: BoardsState) => void,
): Transition {
  return transact(state, (draft, recording) => {
    const context: Shelving = {
      limits,
      newId: (prefix) => takeId(draft, prefix),
      effect: (effect) => recording.effects.push(effect),
    };
    work(draft.table.prep, context, draft.table.boards);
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

/**
 * Enrols the NPCs that a plan spells out, and gives them as a cast, which a renaming cannot lose.
 * One who has other dice here than in the roster, or a namesake here, is left to be found by name.
 * `known` holds the roster's plans as far as they have been read.
 */
export function castOfInline(
  prep: PrepState,
  npcs: ScenePlan['npcs'],
  known: Map<string, NpcPlan>,
  context: Shelving,
): SceneCast | undefined {
  const cast = npcs.flatMap(({ name, stakes, choiceStakes }) => {
    if (!findInRoster(prep, { name }) && hasSpace(prep, context)) {
      const plan = { ...blankNpc(name), stakes, choiceStakes };
      known.set(enrol(prep, plan, context), plan);
    }
    const npc = findInRoster(prep, { name });
    const kept = npc && known.get(npc);
    const isAlone = npcs.filter((other) => sameName(other.name, name)).length === 1;
    const isSame = kept && sameValue([kept.stakes, kept.choiceStakes], [stakes, choiceStakes]);
    return isAlone && isSame ? [{ npc, name, hidden: false }] : [];
  });
  return cast.length > 0 ? cast : undefined;
}

/**
 * Builds the roster for a room of version 1: first the NPCs already met, then those in its scenes.
 */
export function foundRoster(
  state: RoomState,
  scenes: readonly Prepared<ScenePlan>[],
  limits: RuleLimits,
): Transition {
  return shelving(state, limits, (prep, context) => {
    const known = new Map<string, NpcPlan>();
    for (const card of state.game.tic.npcs) {
      if (!hasSpace(prep, context)) break;
      const plan = { ...blankNpc(card.name), ...planOnCard(card) };
      known.set(enrol(prep, plan, context, card.id), plan);
    }
    for (const { id, plan } of scenes) {
      const cast = castOfInline(prep, plan.npcs, known, context);
      if (cast) amend(prep, id, { cast }, context);
    }
  });
}

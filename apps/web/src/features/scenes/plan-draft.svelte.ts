import {
  createFields,
  parseInput,
  scenePlan,
  type ScenePlan,
  type ScenePlanInput,
} from '@open-stakes/rules';
import type { SavedText } from '../../ui/saved-text.svelte.ts';
import type { Room } from '../../room/room.svelte.ts';

/** A draft may be past the room's limits for now: the form says so, and nothing is lost. */
const UNLIMITED = { nameLength: Infinity, textLength: Infinity, listItems: Infinity };

function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function isNamed({ name }: { name: string }): boolean {
  return name.trim() !== '';
}

/** A scene being written. It survives a closed dialog and a reload. */
export class PlanDraft {
  readonly #saved: SavedText;
  #plan: ScenePlan;

  constructor(room: Room, name: string, initial: ScenePlanInput) {
    const schema = scenePlan(createFields({ ...room.view.limits, ...UNLIMITED }));
    this.#saved = room.saved(name);
    const kept = parseInput(schema, readJson(this.#saved.value));
    this.#plan = $state.raw(kept.ok ? kept.value : schema.parse(initial));
  }

  get plan(): ScenePlan {
    return this.#plan;
  }

  set plan(plan: ScenePlan) {
    this.#plan = plan;
    // One nameless row would make the whole draft unreadable.
    const rows = { dangers: plan.dangers.filter(isNamed), npcs: plan.npcs.filter(isNamed) };
    this.#saved.value = JSON.stringify({ ...plan, ...rows });
  }

  forget(): void {
    this.#saved.value = '';
  }
}

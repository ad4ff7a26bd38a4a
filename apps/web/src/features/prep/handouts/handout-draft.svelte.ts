import type { Handout } from '@open-stakes/rules';
import * as z from 'zod/mini';
import type { SavedText } from '../../../ui/saved-text.svelte.ts';
import type { Room } from '../../../room/room.svelte.ts';

const savedDraft = z.object({
  title: z.string(),
  text: z.string(),
  picture: z.nullable(z.string()),
});

function readDraft(text: string): Handout | null {
  try {
    return savedDraft.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

/** A handout being written. It survives a closed dialog and a reload. */
export class HandoutDraft {
  readonly #saved: SavedText;
  plan: Handout;

  constructor(room: Room, name: string, initial: Handout) {
    this.#saved = room.saved(name);
    this.plan = $state.raw(readDraft(this.#saved.value) ?? initial);
  }

  change(changes: Partial<Handout>): void {
    this.plan = { ...this.plan, ...changes };
    this.#saved.value = JSON.stringify(this.plan);
  }

  forget(): void {
    this.#saved.value = '';
  }
}

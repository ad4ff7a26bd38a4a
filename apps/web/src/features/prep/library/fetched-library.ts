import { emptyLibrary, SHELVES, type Library, type PrepState } from '@open-stakes/rules';
import { untrack } from 'svelte';
import * as z from 'zod/mini';
import type { Room } from '../../../room/room.svelte.ts';
import { Fetched } from '../../files/fetched.svelte.ts';

/** More ids than this would make too long an address. */
const MOST_NAMED = 100;

/** The latest version of each wanted item, in the order of `wanted`. */
function combined(held: Library, fresh: Library, wanted: string[]): Library {
  function latest<Item extends { id: string }>(older: Item[], newer: Item[]): Item[] {
    const known = new Map([...older, ...newer].map((item) => [item.id, item]));
    return wanted.flatMap((item) => known.get(item) ?? []);
  }
  return {
    scenes: latest(held.scenes, fresh.scenes),
    handouts: latest(held.handouts, fresh.handouts),
    npcs: latest(held.npcs, fresh.npcs),
    pages: latest(held.pages, fresh.pages),
  };
}

/** Fetches only the items that have changed, since a GM who is typing saves every few seconds. */
export class FetchedLibrary extends Fetched<Library> {
  readonly #prep: () => PrepState;
  readonly #only: () => string[] | null;

  /** `only` gives the items that are wanted, or null for all of them. */
  constructor(room: Room, prep: () => PrepState, only: () => string[] | null) {
    super(room, z.custom<Library>(), () => {
      const items = only();
      return { path: items ? `prep?only=${items.join(',')}` : 'prep', revision: prep().revision };
    });
    this.#prep = prep;
    this.#only = only;
  }

  protected override async read(path: string): Promise<Library> {
    const [held, wanted, changed] = untrack(
      () => [this.value, this.#wanted(), this.#changed()] as const,
    );
    if (changed.length === 0) return combined(held ?? emptyLibrary(), emptyLibrary(), wanted);
    if (!held || changed.length > MOST_NAMED) return super.read(path);
    const fresh = await super.read(`prep?only=${changed.join(',')}`);
    return combined(held, fresh, wanted);
  }

  #wanted(): string[] {
    return this.#only() ?? SHELVES.flatMap((shelf) => this.#prep()[shelf]);
  }

  #changed(): string[] {
    const held = new Set(SHELVES.flatMap((shelf) => this.value?.[shelf].map(({ id }) => id) ?? []));
    const { itemRevisions } = this.#prep();
    return this.#wanted().filter(
      (item) => !held.has(item) || (itemRevisions[item] ?? 0) > this.revision,
    );
  }
}

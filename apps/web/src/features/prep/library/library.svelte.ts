import { byId, newPrepState, scenesUpNext, type Library, type Prepared } from '@open-stakes/rules';
import type { Room } from '../../../room/room.svelte.ts';
import { FetchedLibrary } from './fetched-library.ts';

const EMPTY = newPrepState();

function arranged<Item extends { id: string }>(order: string[], items: Item[] = []): Item[] {
  return order.flatMap((id) => byId(items, id) ?? []);
}

/** What the draft of an item, or of a new `scene` or `handout`, is kept under. */
export function draftName(item: string): string {
  return `prep-${item}`;
}

/** Reads an item's latest plan. Once it is deleted, that is the last one seen. */
export function following<Plan>(
  shelf: () => Prepared<Plan>[] | undefined,
  item: string | null,
  blank: Plan,
): () => Plan {
  let latest = blank;
  return () => {
    latest = byId(shelf() ?? [], item)?.plan ?? latest;
    return latest;
  };
}

/** The GM's library. Its order comes live with the view, and what it holds is fetched. */
export class LiveLibrary {
  readonly fetched: FetchedLibrary;
  readonly #room: Room;
  readonly #prep = $derived.by(() => this.#room.view.gm?.prep ?? EMPTY);
  readonly #upNext: number | undefined;
  readonly #only = $derived.by(() =>
    this.#upNext ? scenesUpNext(this.#room.view).slice(0, this.#upNext) : null,
  );

  readonly scenes = $derived.by(() =>
    arranged(this.#only ?? this.#prep.scenes, this.fetched.value?.scenes),
  );
  readonly handouts = $derived.by(() =>
    arranged(this.#prep.handouts, this.fetched.value?.handouts),
  );

  /** All that it holds, in order and with each scene's chapter, or null until that has come. */
  readonly whole = $derived.by((): Library | null => {
    const held = this.fetched.value;
    if (!held) return null;
    const { chapters, npcs, pages } = this.#prep;
    return {
      scenes: this.scenes.map((scene) => ({ ...scene, chapter: chapters[scene.id] })),
      handouts: this.handouts,
      npcs: arranged(npcs, held.npcs),
      pages: arranged(pages, held.pages),
    };
  });

  /** With `upNext`, it holds only that many of the next unplayed scenes. */
  constructor(room: Room, upNext?: number) {
    this.#room = room;
    this.#upNext = upNext;
    this.fetched = new FetchedLibrary(
      room,
      () => this.#prep,
      () => this.#only,
    );
  }

  /** The revision that its plans were read at. */
  get revision(): number {
    return this.fetched.revision;
  }

  holds(item: string): boolean {
    return this.#prep.scenes.includes(item) || this.#prep.handouts.includes(item);
  }

  hasDraft(item: string): boolean {
    return this.#room.saved(draftName(item)).value !== '';
  }

  /** Keeps a plan that has just been changed from being used as it was before. */
  get whyNotUse(): string | null {
    return this.fetched.isCurrent ? null : 'The library is still loading.';
  }
}

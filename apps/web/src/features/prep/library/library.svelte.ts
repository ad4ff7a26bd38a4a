import { byId, type Library, type Prepared, type PrepState } from '@open-stakes/rules';
import * as z from 'zod/mini';
import type { Room } from '../../../room/room.svelte.ts';
import { Fetched } from '../../files/fetched.svelte.ts';

const EMPTY: Pick<PrepState, 'scenes' | 'handouts' | 'revision'> = {
  scenes: [],
  handouts: [],
  revision: 0,
};

function inOrder<Plan>(order: string[], items: Prepared<Plan>[] = []): Prepared<Plan>[] {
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
  return () => (latest = byId(shelf() ?? [], item)?.plan ?? latest);
}

/** The GM's library. Its order comes live with the view, and what it holds is fetched. */
export class LiveLibrary {
  readonly fetched: Fetched<Library>;
  readonly #room: Room;
  readonly #prep = $derived.by(() => this.#room.view.gm?.prep ?? EMPTY);

  readonly scenes = $derived.by(() => inOrder(this.#prep.scenes, this.fetched.value?.scenes));
  readonly handouts = $derived.by(() => inOrder(this.#prep.handouts, this.fetched.value?.handouts));

  /** With `firstScenes`, it holds only that many scenes from the top, and no handouts. */
  constructor(room: Room, firstScenes?: number) {
    this.#room = room;
    this.fetched = new Fetched(room, z.custom<Library>(), () => {
      const { scenes, revision } = this.#prep;
      const only = firstScenes ? `?only=${scenes.slice(0, firstScenes).join(',')}` : '';
      return { path: `prep${only}`, revision };
    });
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

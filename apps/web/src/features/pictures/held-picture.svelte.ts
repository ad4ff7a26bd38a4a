import { RoomError, type RoomClient } from '@open-stakes/client';
import type { Room } from '../../room/room.svelte.ts';

const FIRST_RETRY_MS = 1000;
const SLOWEST_RETRY_MS = 15_000;

interface Held {
  url: Promise<string>;
  /** How many pictures had been deleted when this one was last known to be there. */
  deletions: number;
}

/** An `<img>` cannot send a key, so each image is fetched once and shown from memory. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const held = new Map<string, Held>();

/** Rises whenever a picture that this person could see is deleted. */
export function deletionsIn({ view }: Room): number {
  return view.deletedPictures + (view.gm?.prep.deletedPictures.unshown ?? 0);
}

async function download(client: RoomClient, image: string): Promise<string> {
  // The first release let browsers reuse a picture for a day without asking.
  const response = await client.request(`images/${image}`, { cache: 'no-cache' });
  return URL.createObjectURL(await response.blob());
}

async function checkAgain(client: RoomClient, image: string, { url }: Held): Promise<string> {
  const known = await url;
  try {
    await client.request(`images/${image}`, { method: 'HEAD', cache: 'no-store' });
    return known;
  } catch {
    URL.revokeObjectURL(known);
    // This tells why, and has the browser drop its own copy of a deleted picture.
    return download(client, image);
  }
}

function urlOf(client: RoomClient, image: string, deletions: number): Promise<string> {
  const known = held.get(image);
  if (known?.deletions === deletions) return known.url;

  const url = known ? checkAgain(client, image, known) : download(client, image);
  held.set(image, { url, deletions });
  url.catch(() => held.get(image)?.url === url && held.delete(image));
  return url;
}

/** Spares the uploader from fetching what they have just sent. */
export function rememberImage(room: Room, image: string, blob: Blob): void {
  const url = Promise.resolve(URL.createObjectURL(blob));
  held.set(image, { url, deletions: deletionsIn(room) });
}

interface Outcome {
  image: string;
  /** How long to wait before asking again, should it be unavailable. */
  retryMs: number;
  url?: string;
  problem?: 'gone' | 'unavailable';
}

/** A picture of the room, kept current for as long as its component lives. */
export class HeldPicture {
  readonly #room: Room;
  readonly #wanted: () => string | null;
  readonly #image = $derived.by(() => this.#wanted());
  readonly #deletions = $derived.by(() => deletionsIn(this.#room));
  readonly #status = $derived.by(() => this.#room.connection.status);
  #latest: Outcome | null = null;
  #outcome = $state.raw<Outcome | null>(null);
  readonly #current = $derived(this.#outcome?.image === this.#image ? this.#outcome : null);

  readonly url = $derived(this.#current?.url ?? null);
  /** It has been deleted, though something still names it. */
  readonly isGone = $derived(this.#current?.problem === 'gone');
  readonly isUnavailable = $derived(this.#current?.problem === 'unavailable');
  /** Its id, or null once it is known to be gone. */
  readonly id = $derived(this.isGone ? null : this.#image);

  constructor(room: Room, image: () => string | null) {
    this.#room = room;
    this.#wanted = image;
    $effect(() => {
      // Reading the status makes a picture that failed try again when the connection returns.
      if (this.#image && this.#status !== 'closed') void this.#load(this.#image, this.#deletions);
    });
    // A download can fail while the connection holds, and nobody is there to reload a TV.
    $effect(() => {
      if (this.#current?.problem !== 'unavailable' || this.#status !== 'online') return;
      const { image, retryMs } = this.#current;
      const next = Math.min(2 * retryMs, SLOWEST_RETRY_MS);
      const timer = setTimeout(() => void this.#load(image, this.#deletions, next), retryMs);
      return () => clearTimeout(timer);
    });
  }

  async #load(image: string, deletions: number, retryMs = FIRST_RETRY_MS): Promise<void> {
    const outcome: Outcome = { image, retryMs };
    this.#latest = outcome;
    try {
      outcome.url = await urlOf(this.#room.client, image, deletions);
    } catch (error) {
      const isGone = error instanceof RoomError && error.code === 'not-found';
      outcome.problem = isGone ? 'gone' : 'unavailable';
    }
    if (this.#latest === outcome) this.#outcome = outcome;
  }
}

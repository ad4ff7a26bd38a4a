import { byId, isMessage, type FeedEntry } from '@open-stakes/rules';
import type { SavedText } from '../../ui/saved-text.svelte.ts';
import type { Room } from '../../room/room.svelte.ts';
import { callsMe } from './calling.ts';

/** How many older pages are fetched in search of the first unread entry. */
const MOST_PAGES = 6;

interface Place {
  id: string;
  /** Its time, for when the entry is no longer in this seat's feed. */
  at: number;
}

/**
 * Where this person stopped reading the feed. It survives reloads, for slow play by text. Make it
 * while a component is set up.
 */
export class Unread {
  /** Other people's entries that are still to be read. */
  readonly entries: FeedEntry[];
  readonly count: number;
  /** The unread whispers to this person, and mentions of them. */
  readonly calls: FeedEntry[];
  /** The entries below the "New" line. They stay there while the person catches up. */
  readonly missed: FeedEntry[];
  /** False while the pages that were missed are being fetched. */
  ready = $state(false);
  /** The entry that an alert was pressed for, where the feed then opens. */
  sought: string | null = null;
  readonly #room: Room;
  readonly #lastRead: SavedText;
  readonly #lastReadAt: SavedText;
  /** The ids of entries past that place which have been on the screen, with spaces between. */
  readonly #seen: SavedText;
  #leftAt = $state.raw<Place | null>(null);
  #isLooking = false;

  constructor(room: Room) {
    this.#room = room;
    this.#lastRead = room.saved('last-read');
    this.#lastReadAt = room.saved('last-read-at');
    this.#seen = room.saved('seen');
    if (this.#lastRead.value === '') this.markRead();
    this.entries = $derived.by(() => {
      const seen = this.#seen.value.split(' ');
      return this.#after(this.#place).filter(({ id }) => !seen.includes(id));
    });
    this.count = $derived(this.entries.filter(({ body }) => isMessage(body)).length);
    this.calls = $derived(this.entries.filter((entry) => callsMe(room, entry)));
    this.missed = $derived(this.#leftAt ? this.#after(this.#leftAt) : []);
    this.lookAway();
    $effect(() => room.onReveal((arrived) => this.#passOverWatched(arrived)));
    void this.#fetchMissed();
  }

  markRead(): void {
    const last = this.#room.feed.at(-1);
    this.#lastRead.value = last?.id ?? '';
    this.#lastReadAt.value = String(last?.at ?? '');
    this.#seen.value = '';
  }

  /** Someone may read a whisper and leave again, without coming to the feed's end. */
  markSeen(ids: readonly string[]): void {
    const fresh = ids.filter((id) => byId(this.entries, id));
    if (fresh.length > 0) this.#seen.value = [this.#seen.value, ...fresh].join(' ').trim();
  }

  /** Puts the line before whatever is unread, or arrives from now on. */
  lookAway(): void {
    this.#isLooking = false;
    this.#leftAt = this.#place;
  }

  lookBack(): void {
    this.#isLooking = true;
    this.sought = null;
    if (this.missed.length === 0) this.#leftAt = null;
  }

  /** Whoever watches the stage has seen its rolls, so their place moves on until a message comes. */
  #passOverWatched(arrived: readonly FeedEntry[]): void {
    if (this.#isLooking || document.visibilityState !== 'visible') return;
    if (this.count > 0 || !this.entries.every(({ id }) => byId(arrived, id))) return;
    this.markRead();
    this.lookAway();
  }

  get #place(): Place {
    return { id: this.#lastRead.value, at: Number(this.#lastReadAt.value) };
  }

  #after(place: Place): FeedEntry[] {
    const { feed, seat } = this.#room;
    const index = feed.findLastIndex(({ id }) => id === place.id);
    const later = index >= 0 ? feed.slice(index + 1) : feed.filter(({ at }) => at >= place.at);
    return later.filter(({ by }) => seat === null || by?.seat !== seat);
  }

  #reachesBack(): boolean {
    const { feed, hasOlder } = this.#room;
    const place = this.#place;
    return !hasOlder || feed.some(({ id, at }) => id === place.id || at < place.at);
  }

  async #fetchMissed(): Promise<void> {
    try {
      for (let page = 0; page < MOST_PAGES && !this.#reachesBack(); page++) {
        await this.#room.loadOlder();
      }
    } catch {
      // The feed opens at the oldest entry that it has, under the button that asks for more.
    }
    this.ready = true;
  }
}

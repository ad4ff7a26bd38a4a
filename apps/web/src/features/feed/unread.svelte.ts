import type { SavedText } from '../../ui/saved-text.svelte.ts';
import type { Room } from '../../room/room.svelte.ts';

/** Where this person stopped reading the feed. It survives reloads, for slow play by text. */
export class Unread {
  readonly #room: Room;
  readonly #lastRead: SavedText;
  /** The entry that the "New" line follows. It stays there while the person catches up. */
  dividerAfter: string | null;

  constructor(room: Room) {
    this.#room = room;
    this.#lastRead = room.saved('last-read');
    if (this.#lastRead.value === '') this.markRead();
    this.dividerAfter = $state(this.count > 0 ? this.#lastRead.value : null);
  }

  get count(): number {
    const { feed, seat } = this.#room;
    const lastRead = feed.findLastIndex((entry) => entry.id === this.#lastRead.value);
    const unread = feed.slice(lastRead + 1);
    return unread.filter((entry) => seat === null || entry.by?.seat !== seat).length;
  }

  markRead(): void {
    this.#lastRead.value = this.#room.feed.at(-1)?.id ?? '';
  }

  /** Puts the line before whatever arrives from now on. */
  lookAway(): void {
    this.dividerAfter = this.#lastRead.value;
  }
}

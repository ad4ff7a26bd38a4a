import type { FeedPage, Presence, Snapshot, Update } from '@open-stakes/protocol';
import { applyPatch, type FeedEntry, type RoomView } from '@open-stakes/rules';
import type { RoomSeen } from '../types.ts';
import { amended, appended, rejoined, withHistory, type Amendments } from './feed.ts';
import type { History } from './history.ts';

/** A snapshot, or a new entry that pushes out the oldest, leaves a page nothing to join on to. */
const LOAD_ATTEMPTS = 3;

function patched(view: RoomView, { patch }: Update): RoomView | null {
  try {
    return patch ? applyPatch(view, patch) : view;
  } catch {
    return null;
  }
}

/** This client's copy of the room. */
export class Mirror {
  room: RoomSeen | null = null;
  readonly #history: History;
  readonly #onHistory: (entries: readonly FeedEntry[]) => void;
  #n = 0;
  #loading: Promise<void> | null = null;

  constructor(history: History, onHistory: (entries: readonly FeedEntry[]) => void) {
    this.#history = history;
    this.#onHistory = onHistory;
  }

  snapshot(snapshot: Snapshot): void {
    const { n, audience, seat, view, feed: page, presence, build, publicUrl } = snapshot;
    // What was loaded in another role may hold too much, or too little.
    const feed = rejoined(this.room?.audience === audience ? this.room : null, page);
    this.#n = n;
    const olderChanges = this.room?.olderChanges ?? 0;
    this.room = { audience, seat, view, presence, build, publicUrl, olderChanges, ...feed };
    this.#history.abandon();

    const kept = feed.feed.length - page.entries.length;
    if (kept > 0 && page.entries[0]) void this.#refresh(page.entries[0].id, kept);
  }

  /** Gives the entries that arrived, or null if the update does not follow on from this copy. */
  update(update: Update): FeedEntry[] | null {
    const room = this.room;
    const view = room && update.n === this.#n + 1 ? patched(room.view, update) : null;
    if (!room || !view) return null;

    const { entries = [] } = update;
    const arrived = entries.filter((entry) => this.#isNew(entry));
    const { feed, hasOlder } = appended(room, arrived);
    this.#n = update.n;
    this.room = { ...room, view, feed: amended(feed, update), hasOlder };
    this.#note(update);
    return arrived;
  }

  whisper(entry: FeedEntry): FeedEntry[] {
    if (!this.room || !this.#isNew(entry)) return [];
    this.room = { ...this.room, ...appended(this.room, [entry]) };
    return [entry];
  }

  /** Takes a new version of a whisper. */
  edit(entry: FeedEntry): void {
    const amendments = { edits: [entry] };
    if (this.room) this.room = { ...this.room, feed: amended(this.room.feed, amendments) };
    this.#note(amendments);
  }

  presence({ online, watching }: Presence): void {
    if (this.room) this.room = { ...this.room, presence: { online, watching } };
  }

  loadOlder(): Promise<void> {
    this.#loading ??= this.#loadOlder().finally(() => (this.#loading = null));
    return this.#loading;
  }

  async #loadOlder(attemptsLeft = LOAD_ATTEMPTS): Promise<void> {
    const oldest = this.room?.feed[0];
    if (!oldest || !this.room?.hasOlder || attemptsLeft === 0) return;
    const joined = await this.#history.load(oldest.id, 1, (page) => {
      return this.#useHistory(oldest.id, page);
    });
    if (!joined) await this.#loadOlder(attemptsLeft - 1);
  }

  /** Entries kept through a gap may have been undone, edited or removed during it. */
  async #refresh(anchor: string, count: number): Promise<void> {
    try {
      await this.#history.load(anchor, count, ({ entries, more }) => {
        const page = { entries: entries.slice(-count), more: more || entries.length > count };
        return this.#useHistory(anchor, page);
      });
    } catch {
      this.#useHistory(anchor, { entries: [], more: true });
    }
  }

  #useHistory(anchor: string, page: FeedPage): boolean {
    const feed = this.room && withHistory(this.room, anchor, page);
    if (!this.room || !feed) return false;
    this.room = { ...this.room, ...feed };
    this.#onHistory(page.entries);
    return true;
  }

  #note(amendments: Amendments): void {
    this.#history.note(amendments);
    const { marks = [], edits = [] } = amendments;
    const changed = [...marks.map(({ entry }) => ({ id: entry })), ...edits];
    if (!this.room || !changed.some((entry) => this.#isNew(entry))) return;
    this.room = { ...this.room, olderChanges: this.room.olderChanges + 1 };
  }

  #isNew({ id }: { id: string }): boolean {
    return !this.room?.feed.some((entry) => entry.id === id);
  }
}

import { feedPage, type FeedPage } from '@open-stakes/protocol';
import { overNetwork } from '../http.ts';
import { amended, type Amendments } from './feed.ts';

/** Fetches older entries, and keeps them in step with what the socket says meanwhile. */
export class History {
  readonly #request: (path: string) => Promise<Response>;
  readonly #fetches = new Set<{ missed: Amendments[] }>();

  constructor(request: (path: string) => Promise<Response>) {
    this.#request = request;
  }

  /** A page may have been read just before these changes were made. */
  note(amendments: Amendments): void {
    for (const fetch of this.#fetches) fetch.missed.push(amendments);
  }

  /** After a snapshot, what is being fetched may have missed changes or be for another role. */
  abandon(): void {
    this.#fetches.clear();
  }

  /**
   * Gives `use` whole pages from before `anchor`, until they hold `count` entries or reach the
   * start. Resolves to what `use` says, or to false if the pages were abandoned.
   */
  async load(anchor: string, count: number, use: (page: FeedPage) => boolean): Promise<boolean> {
    const fetch: { missed: Amendments[] } = { missed: [] };
    this.#fetches.add(fetch);
    try {
      const { entries, more } = await this.#pagesBefore(anchor, count);
      if (!this.#fetches.has(fetch)) return false;
      return use({ entries: [...fetch.missed.reduce(amended, entries)], more });
    } catch (error) {
      if (this.#fetches.has(fetch)) throw error;
      return false;
    } finally {
      this.#fetches.delete(fetch);
    }
  }

  async #pagesBefore(anchor: string, count: number): Promise<FeedPage> {
    const response = await this.#request(`feed?before=${encodeURIComponent(anchor)}`);
    const page = feedPage.parse(await overNetwork(response.json()));
    const [oldest] = page.entries;
    if (!oldest || !page.more || page.entries.length >= count) return page;
    const older = await this.#pagesBefore(oldest.id, count - page.entries.length);
    return { entries: [...older.entries, ...page.entries], more: older.more };
  }
}

import { RoomError } from '@open-stakes/client';
import { byId, cutTo, sameValue, trimText, type Library, type Page } from '@open-stakes/rules';
import * as z from 'zod/mini';
import type { Room } from '../../room/room.svelte.ts';
import { mergeTexts, mergeTitles } from './merge.ts';
import { keepUnsaved, type UnsavedNote } from './unsaved.ts';

export const UNTITLED = 'Untitled page';

// Every save is a step of the room, so it waits for a pause. The browser stores each keystroke.
const PAUSE_MS = 1500;
const LONGEST_WAIT_MS = 15_000;

export function newId(): string {
  const bytes = [...crypto.getRandomValues(new Uint8Array(8))];
  return `l${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

function merged(base: Page, mine: Page, theirs: Page, { view }: Room): Page {
  return {
    title: cutTo(mergeTitles(base.title, mine.title, theirs.title), view.limits.nameLength),
    text: mergeTexts(base.text, mine.text, theirs.text),
  };
}

/** The server trims what it saves, and that must not take a space from under the caret. */
function asTyped(stored: Page, sent: Page): Page {
  const isSameTitle = stored.title === (sent.title.trim().replace(/\s+/g, ' ') || UNTITLED);
  return {
    title: isSameTitle ? sent.title : stored.title,
    text: stored.text === trimText(sent.text) ? sent.text : stored.text,
  };
}

/** A page, or a prepared scene's notes, as this tab is writing it. It saves itself. */
export class Note {
  readonly item: string;
  /** Why the server will not take it as it is. */
  refusal = $state<{ code: string; message: string } | null>(null);
  /** Why the saved version could not be read. */
  problem = $state<string | null>(null);
  /** False until there is a text to write on. */
  isReady: boolean;

  readonly #room: Room;
  readonly #writer = newId();
  /** The saved version that `#mine` was written on. */
  #base: Page;
  #mine: Page;
  /** The library's revision that `#base` is at least as new as. Null until it has been read. */
  #revision: number | null = null;
  #busy = false;
  #abandoned = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #waitingSince: number | null = null;

  /** `start` is what it holds until the saved version has been read, or if there is none. */
  constructor(room: Room, item: string, start: Page | null) {
    this.item = item;
    this.#room = room;
    this.isReady = $state(start !== null);
    this.#base = $state.raw(start ?? { title: '', text: '' });
    this.#mine = $state.raw(this.#base);
  }

  get page(): Page {
    return this.#mine;
  }

  get isUnsaved(): boolean {
    return !sameValue(this.#base, this.#mine) && !this.#abandoned;
  }

  /** The revision that last changed the saved version, or null if there is none. */
  get savedAt(): number | null {
    const prep = this.#room.view.gm?.prep;
    if (!prep?.pages.includes(this.item) && !prep?.scenes.includes(this.item)) return null;
    return prep.itemRevisions[this.item] ?? 0;
  }

  write(changes: Partial<Page>): void {
    this.#mine = { ...this.#mine, ...changes };
    this.#keep();
    this.#waitingSince ??= Date.now();
    this.#saveIn(Math.min(PAUSE_MS, this.#waitingSince + LONGEST_WAIT_MS - Date.now()));
  }

  /** Takes on what another tab, or this one before a reload, had not saved. */
  adopt({ writer, base, mine }: UnsavedNote): void {
    if (!this.isUnsaved) {
      this.#base = base;
      this.#mine = base;
    }
    this.#mine = merged(base, mine, this.#mine, this.#room);
    this.#revision = null;
    this.isReady = true;
    this.#keep();
    keepUnsaved(this.#room, writer, null);
  }

  /** Drops what is unsaved, for a page that is being deleted. A late save would bring it back. */
  abandon(): void {
    this.#abandoned = true;
    this.#keep();
  }

  /** Saves without waiting for a pause. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#waitingSince = null;
    return this.sync();
  }

  /** Reads what others have saved, and saves what is due. A refusal ends it until the next call. */
  async sync(): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    try {
      while (this.#room.connection.status === 'online') {
        if (this.#isBehind()) await this.#read();
        else if (!this.isUnsaved || this.#waitingSince !== null || !(await this.#save())) break;
      }
    } catch (error) {
      this.problem = error instanceof RoomError ? error.message : 'This could not be loaded.';
      this.#saveIn(LONGEST_WAIT_MS);
    } finally {
      this.#busy = false;
    }
  }

  #isBehind(): boolean {
    return this.savedAt !== null && (this.#revision === null || this.savedAt > this.#revision);
  }

  #revisionNow(): number {
    return this.#room.view.gm?.prep.revision ?? 0;
  }

  async #read(): Promise<void> {
    const revision = this.#revisionNow();
    const response = await this.#room.client.request(`prep?only=${this.item}`);
    const { pages, scenes } = z.custom<Library>().parse(await response.json());
    const scene = byId(scenes, this.item)?.plan;
    const stored = scene ? { title: scene.title, text: scene.notes } : byId(pages, this.item)?.plan;
    if (stored) {
      const theirs = asTyped(stored, this.#base);
      this.#mine = merged(this.#base, this.#mine, theirs, this.#room);
      this.#base = theirs;
      this.#keep();
    }
    this.#revision = revision;
    this.isReady = true;
    this.problem = null;
  }

  /** False when trying again would not help. */
  async #save(): Promise<boolean> {
    const { item, page } = this;
    const title = page.title.trim() || UNTITLED;
    const revision = this.#revision ?? this.#revisionNow();
    const command = { type: 'prep.saveNotes', item, title, text: page.text, revision } as const;
    const answer = await this.#room.send(command, { quiet: true });
    if (answer.status === 'done') {
      this.#base = page;
      this.refusal = null;
      this.#keep();
      return true;
    }
    if (answer.code === 'stale') return this.#isBehind();
    this.refusal = answer;
    return false;
  }

  #saveIn(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.flush(), milliseconds);
  }

  #keep(): void {
    const unsaved = { writer: this.#writer, item: this.item, base: this.#base, mine: this.#mine };
    if (!this.isUnsaved) this.refusal = null;
    keepUnsaved(this.#room, this.#writer, this.isUnsaved ? unsaved : null);
  }
}

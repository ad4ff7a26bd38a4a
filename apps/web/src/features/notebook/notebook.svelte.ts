import { sceneNotesOf, type Page } from '@open-stakes/rules';
import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { SvelteMap } from 'svelte/reactivity';
import type { Room } from '../../room/room.svelte.ts';
import { newId, Note, UNTITLED } from './note.svelte.ts';
import { unsavedNotes } from './unsaved.ts';

const BLANK: Page = { title: '', text: '' };

/** A GM's notes in one tab: which is open, and all that are on their way to the server. */
export class Notebook {
  /** Undefined while there is neither a scene nor a page. */
  open = $state.raw<Note | undefined>();

  readonly #room: Room;
  readonly #notes = new SvelteMap<string, Note>();
  #chosen: Note | undefined;
  readonly #prep = $derived.by(() => this.#room.view.gm?.prep);
  readonly #scene = $derived.by(() => sceneNotesOf(this.#room.view));
  /** The item that holds the running scene's notes. */
  readonly sceneItem = $derived(this.#scene?.item);

  /** What can be opened: the running scene, the pages, and whatever is not among them yet. */
  readonly contents = $derived.by(() => {
    const pending = [...this.#notes.values()].filter(
      (note) => note.isUnsaved || note === this.open,
    );
    const items = [
      this.sceneItem,
      ...(this.#prep?.pages ?? []),
      ...pending.map(({ item }) => item),
    ];
    return items
      .filter((item) => item !== undefined)
      .filter((item, place, all) => all.indexOf(item) === place)
      .map((item) => ({ value: item, label: this.#labelOf(item) }));
  });

  /** `isWriting` says whether the caret is in the open note, which then stays open. */
  constructor(room: Room, isWriting: () => boolean) {
    this.#room = room;
    for (const unsaved of unsavedNotes(room)) {
      this.#noteFor(unsaved.item, unsaved.base).adopt(unsaved);
    }

    $effect(() => {
      const isRunning = this.sceneItem !== undefined;
      untrack(() => {
        if (!isWriting() && !this.#staysOpen(isRunning)) this.#showFirst();
      });
    });
    let known: string[] = [];
    $effect(() => {
      const items = [...(this.#prep?.pages ?? []), ...(this.#prep?.scenes ?? [])];
      untrack(() => this.#forget(known.filter((item) => !items.includes(item))));
      known = items;
    });
    $effect(() => {
      if (room.connection.status !== 'online' || this.#prep?.revision === undefined) return;
      const open = this.open;
      untrack(() => {
        for (const note of this.#notes.values()) {
          if (note === open || note.isUnsaved) void note.sync();
        }
      });
    });
    $effect(() => on(document, 'visibilitychange', () => void this.open?.flush()));
  }

  choose(item: string): void {
    this.#show(item);
    this.#chosen = item === this.sceneItem ? undefined : this.open;
  }

  /** It is saved once something is written in it. */
  addPage(page: Page = BLANK): void {
    const note = this.#noteFor(newId(), BLANK);
    note.write(page);
    this.choose(note.item);
  }

  async delete(note: Note): Promise<void> {
    note.abandon();
    // Its first save may be on its way, so even a page that the server lacks is deleted there.
    const deleting = this.#room.send({ type: 'prep.delete', item: note.item }, { quiet: true });
    this.#forget([note.item]);
    await deleting;
  }

  isPreparedScene({ item }: Note): boolean {
    return this.#prep?.scenes.includes(item) ?? false;
  }

  /** A roll in free play starts a scene, and its empty notes must not replace a chosen page. */
  #staysOpen(sceneIsRunning: boolean): boolean {
    const { open } = this;
    if (!open || (!open.isUnsaved && open.savedAt === null)) return false;
    return !sceneIsRunning || (open === this.#chosen && this.#scene?.start.text === '');
  }

  #show(item: string): void {
    void this.open?.flush();
    const scene = this.#scene;
    this.open = this.#noteFor(item, item === scene?.item ? scene.start : null);
  }

  #showFirst(): void {
    const item = this.sceneItem ?? this.#prep?.pages[0];
    if (item) this.#show(item);
    else this.open = undefined;
  }

  /** Lets go of what was deleted. What holds unsaved words stays, and comes back as a page. */
  #forget(deleted: string[]): void {
    for (const item of deleted) {
      if (!this.#notes.get(item)?.isUnsaved) this.#notes.delete(item);
    }
    if (!this.open || !this.#notes.has(this.open.item)) this.#showFirst();
  }

  #noteFor(item: string, start: Page | null): Note {
    const note = this.#notes.get(item) ?? new Note(this.#room, item, start);
    this.#notes.set(item, note);
    return note;
  }

  #labelOf(item: string): string {
    const note = this.#notes.get(item);
    const warning = note?.refusal ? ' (not saved)' : '';
    if (item === this.sceneItem) {
      const title = this.#room.game.scene?.title;
      return (title ? `This scene: ${title}` : 'This scene') + warning;
    }
    const typed = note?.isUnsaved ? note.page.title : undefined;
    const title = typed ?? this.#prep?.pageTitles[item] ?? note?.page.title ?? '';
    return (title || UNTITLED) + warning;
  }
}

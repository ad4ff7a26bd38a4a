import { RoomError } from '@open-stakes/client';
import {
  pictureKey,
  STATE_VERSION,
  type NotesImport as Request,
  type NotesPreview,
} from '@open-stakes/rules';
import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Room } from '../../../room/room.svelte.ts';
import { Transfer } from '../../files/transfer.svelte.ts';
import { SCENE_PIXELS, shrink } from '../../pictures/shrink.ts';
import { sendToLibrary } from '../library/importing.svelte.ts';
import type { LiveLibrary } from '../library/library.svelte.ts';
import { readBlob, type Notes } from './notes-file.ts';
import PreviewWorker from './preview-worker.ts?worker';

export interface ChosenPicture {
  id: string;
  name: string;
  dataUrl: string;
}

const UNREAD = 'These notes could not be read. Check your connection, and choose them again.';

function newPictureId(): string {
  const numbers = crypto.getRandomValues(new Uint32Array(3));
  return `i${Array.from(numbers, (number) => number.toString(36).padStart(7, '0')).join('')}`;
}

function idsByName(pictures: readonly ChosenPicture[]): Map<string, string> {
  return new Map(pictures.map(({ name, id }) => [pictureKey(name), id]));
}

/** A worker can be sent a plain map only. */
function plainCopyOf<Key, Value>(map: ReadonlyMap<Key, Value>): Map<Key, Value> {
  return new Map(map);
}

/** A notes file and its pictures on their way to the library. Nothing is sent until all of it is. */
export class NotesImport {
  // `level` and `update` are null until the GM overrules the guess.
  level = $state<number | null>(null);
  update = $state<boolean | null>(null);
  keepNotes = $state(true);
  readonly keepPassages = new SvelteMap<string, boolean>();
  pictures = $state.raw<ChosenPicture[]>([]);
  skipped = $state.raw<{ name: string; reason: string }[]>([]);
  preview = $state.raw<NotesPreview | null>(null);
  failure = $state<string | null>(null);
  readonly transfer = new Transfer();

  /** The library's revision that the preview was made against. */
  #revision = 0;
  #isSent = $state(false);
  #isReading = $state(true);
  #picturesWaiting = $state(0);
  #hasTakenEmbedded = false;
  #queue: Promise<void> = Promise.resolve();
  readonly #room: Room;
  readonly #library: LiveLibrary;

  constructor(notes: Notes, room: Room, library: LiveLibrary) {
    this.#room = room;
    this.#library = library;
    const limits = $state.snapshot(untrack(() => room.view.limits));
    $effect(() => {
      // Once sent, the notes arrive in the library, and would be previewed as updates of
      // themselves.
      if (this.transfer.busy || this.#isSent) return;
      const { level, update, keepNotes } = this;
      const choices = { level, update, keepNotes, keepPassages: plainCopyOf(this.keepPassages) };
      const held = library.whole;
      this.#isReading = true;
      if (!held || this.#picturesWaiting > 0) return;
      const pictures = idsByName(this.pictures);
      const request = { ...notes, ...choices, pictures, limits, library: held };
      return this.#read(request, library.revision);
    });
  }

  get whyNotAdd(): string | null {
    if (this.#isSent) return 'These notes have been added.';
    if (this.failure) return this.failure;
    const isBehind = this.#isReading || this.#library.whyNotUse !== null;
    return isBehind ? 'The notes are still being read.' : (this.preview?.problem ?? null);
  }

  /** Whether the library shows what was added. Until then, other scenes are in those places. */
  get hasArrived(): boolean {
    return this.#isSent && this.#library.revision > this.#revision;
  }

  keepAll(keep: boolean): void {
    this.keepNotes = keep;
    this.keepPassages.clear();
  }

  pictureNamed(name: string | null): ChosenPicture | undefined {
    return this.pictures.find((picture) => pictureKey(picture.name) === pictureKey(name ?? ''));
  }

  addPictures(files: File[]): void {
    this.#picturesWaiting += files.length;
    for (const file of files) this.#queue = this.#queue.then(() => this.#addPicture(file));
  }

  /** Sends one scenes file, which the server adds whole or not at all. */
  add(): Promise<void> {
    return this.transfer.run(async () => {
      const images = this.pictures.map(({ id, dataUrl }) => ({ id, data: dataUrl.split(',')[1] }));
      const header = { format: 'open-stakes-scenes', version: STATE_VERSION };
      const file = new Blob([JSON.stringify({ ...header, ...this.preview?.items, images })]);
      await sendToLibrary(this.#room, file, this.transfer, this.#revision);
      this.#isSent = true;
    });
  }

  /** Gives the function that stops it. */
  #read(request: Request, revision: number): () => void {
    const worker = new PreviewWorker();
    worker.onmessage = ({ data }: MessageEvent<NotesPreview>) => {
      this.preview = data;
      this.#revision = revision;
      this.failure = null;
      this.#isReading = false;
      this.#takeEmbedded(data);
    };
    worker.onerror = () => (this.failure = UNREAD);
    worker.postMessage(request);
    return () => worker.terminate();
  }

  #takeEmbedded({ embedded }: NotesPreview): void {
    if (this.#hasTakenEmbedded) return;
    this.#hasTakenEmbedded = true;
    const files = [...embedded].map(
      ([name, data]) => new File([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))], name),
    );
    this.addPictures(files);
  }

  async #addPicture(file: File): Promise<void> {
    const { name } = file;
    this.skipped = this.skipped.filter((other) => other.name !== name);
    try {
      const dataUrl = await readBlob(await shrink(file, SCENE_PIXELS), 'readAsDataURL');
      const earlier = this.pictureNamed(name);
      const others = this.pictures.filter((picture) => picture !== earlier);
      this.pictures = [...others, { id: newPictureId(), name, dataUrl }];
    } catch (error) {
      if (!(error instanceof RoomError)) throw error;
      this.skipped = [...this.skipped, { name, reason: error.message }];
    } finally {
      this.#picturesWaiting--;
    }
  }
}

import { byShelf, countOf, listOf, SHELVES, type Shelf } from '@open-stakes/rules';
import * as z from 'zod/mini';
import type { Room } from '../../../room/room.svelte.ts';
import { toasts } from '../../../ui/toasts.svelte.ts';
import { Transfer } from '../../files/transfer.svelte.ts';
import { inRoom, upload } from '../../files/upload.ts';
import { prepUploads } from '../add-pictures.ts';
import { isScenesFile, readNotesFile, sortChosen, type Notes } from '../notes/notes-file.ts';

const NOUNS: Record<Shelf, string> = {
  scenes: 'scene',
  handouts: 'handout',
  npcs: 'NPC',
  pages: 'notebook page',
};

/** "3 scenes and 1 NPC", or nothing if every shelf has none. */
export function tellCounts(countOn: (shelf: Shelf) => number): string {
  const filled = SHELVES.filter((shelf) => countOn(shelf) > 0);
  return listOf(filled.map((shelf) => countOf(countOn(shelf), NOUNS[shelf])));
}

const MOST_NAMED = 3;

function tellSpared(names: string[] = []): string {
  if (names.length === 0) return '';
  const who = names.length > MOST_NAMED ? `${names.length} of its NPCs` : listOf(names);
  return ` The roster already has ${who}, and keeps its own version.`;
}

/** Sends a scenes file. With the `revision` at which the library was read, it may update items. */
export function sendToLibrary(room: Room, file: Blob, transfer: Transfer, revision?: number) {
  const path = revision === undefined ? 'prep/import' : `prep/import?revision=${revision}`;
  const counts = z.object({
    ...byShelf(() => z.int()),
    alreadyInRoster: z.optional(z.array(z.string())),
  });
  return upload(file, inRoom(room.client.link, path), counts, transfer.report);
}

/** What a GM is bringing to the library: a scenes file goes straight in, and notes to a preview. */
export class Importing {
  readonly transfer = new Transfer();
  previewed = $state.raw<{ file: Notes; pictures: File[] } | null>(null);
  isPasting = $state(false);
  /** It outlasts its dialog, which a stray click can close. */
  pasted = $state('');
  readonly #room: Room;

  constructor(room: Room) {
    this.#room = room;
  }

  bring(files: File[]): Promise<void> {
    prepUploads(this.#room).dismiss();
    return this.transfer.run(async () => {
      const { file, pictures } = sortChosen(files);
      if (await isScenesFile(file)) {
        const counts = await sendToLibrary(this.#room, file, this.transfer);
        const added = tellCounts((shelf) => counts[shelf]) || 'nothing';
        toasts.say(`Added ${added} to the library.${tellSpared(counts.alreadyInRoster)}`);
      } else {
        this.previewed = { file: await readNotesFile(file), pictures };
      }
    });
  }

  previewPasted(): void {
    prepUploads(this.#room).dismiss();
    this.previewed = { file: { name: 'Pasted notes', text: this.pasted }, pictures: [] };
  }

  finish(): void {
    if (this.isPasting) this.pasted = '';
    this.isPasting = false;
    this.previewed = null;
  }
}

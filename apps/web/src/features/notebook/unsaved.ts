import * as z from 'zod/mini';
import type { Room } from '../../room/room.svelte.ts';
import { parseJson } from '../../ui/storage.ts';

const page = z.object({ title: z.string(), text: z.string() });

/** `writer` names one note in one tab, since two tabs may be writing in the same page. */
const unsavedNote = z.object({ writer: z.string(), item: z.string(), base: page, mine: page });
export type UnsavedNote = z.infer<typeof unsavedNote>;

const STORED_AS = 'unsaved-notes';

/** What this seat has typed in this browser, in any tab, that the server may not have. */
export function unsavedNotes(room: Room): UnsavedNote[] {
  return parseJson(room.saved(STORED_AS).value, z.array(unsavedNote)) ?? [];
}

/** Replaces what a writer had left, or with null forgets it. */
export function keepUnsaved(room: Room, writer: string, note: UnsavedNote | null): void {
  const kept = unsavedNotes(room).filter((other) => other.writer !== writer);
  if (note) kept.push(note);
  room.saved(STORED_AS).value = kept.length > 0 ? JSON.stringify(kept) : '';
}

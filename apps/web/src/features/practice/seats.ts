import * as z from 'zod/mini';
import { browserStore, readJson } from '../../ui/storage.ts';

const practiceSeats = z.object({ gm: z.string(), player: z.string() });
/** The keys of a practice room's two seats, both of which are this browser's. */
export type PracticeSeats = z.infer<typeof practiceSeats>;

const storageKey = (room: string) => `open-stakes:${room}:practice`;

export function practiceSeatsOf(room: string): PracticeSeats | null {
  return readJson(browserStore, storageKey(room), practiceSeats);
}

export function keepPracticeSeats(room: string, seats: PracticeSeats): void {
  browserStore.setItem(storageKey(room), JSON.stringify(seats));
}

/** Where this browser notes that both games have been played. From then on it is an ordinary room. */
export const finishedKey = (room: string) => `${storageKey(room)}-finished`;

export function isPractising(room: string): boolean {
  return practiceSeatsOf(room) !== null && browserStore.getItem(finishedKey(room)) === null;
}

import type { Room } from '../../room/room.svelte.ts';

/** A connection can die long before the browser notices. */
const PATIENCE_MS = 2000;

/** This person's own presses of Pause that the server has not answered. */
class Pausing {
  #overdue = $state(0);

  /** The person is told this, since they would otherwise take the table to have ignored them. */
  get isOverdue(): boolean {
    return this.#overdue > 0;
  }

  async press(room: Room): Promise<void> {
    const answered = room.send({ type: 'safety.pause' }).then(() => true);
    const wait = room.connection.status === 'online' ? PATIENCE_MS : 0;
    const tooLate = new Promise<false>((resolve) => setTimeout(() => resolve(false), wait));
    if (await Promise.race([answered, tooLate])) return;

    this.#overdue++;
    await answered;
    this.#overdue--;
  }
}

export const pausing = new Pausing();

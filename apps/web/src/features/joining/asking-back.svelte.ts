import { newSeatKey, RoomError } from '@open-stakes/client';
import {
  askForSeat,
  checkSeatRequest,
  listAbsentSeats,
  withdrawSeatRequest,
} from '@open-stakes/client/seat-requests';
import type { AbsentSeats, RoomLink } from '@open-stakes/protocol';
import { forgetRequest, savedRequest, saveRequest, type SavedRequest } from './seat-keys.ts';
import type { Visit } from './visit.svelte.ts';

/** Without a seat there is no socket, so the page asks. */
const POLL_MS = 1500;

const ENDINGS = {
  granted: 'That seat has been given to another device since.',
  declined: 'The GM did not let this request in. Talk to them, and ask again.',
  withdrawn: null,
  expired: 'The GM did not answer in time. Ask again when they have the room open.',
};

type MadeRequest = SavedRequest & { made: { id: string; code: string } };

function roomErrorOf(error: unknown): RoomError {
  if (error instanceof RoomError) return error;
  throw error;
}

/** Asking for a lost seat, from the list of absent players to the GM's answer. */
export class AskingBack {
  seats = $state.raw<AbsentSeats['seats'] | null>(null);
  waiting = $state.raw<MadeRequest | null>(null);
  problem = $state<string | null>(null);
  /** Why the latest poll failed. The next one that works clears it. */
  trouble = $state<string | null>(null);

  readonly #link: RoomLink;
  readonly #visit: Visit;

  constructor(link: RoomLink, visit: Visit) {
    this.#link = link;
    this.#visit = visit;
    const saved = savedRequest(link.room);
    if (saved?.made) this.waiting = { ...saved, made: saved.made };
  }

  /** Keeps the list or the request current. Gives the function that stops it. */
  watch(): () => void {
    let stopped = false;
    const look = async () => {
      if (stopped) return;
      try {
        if (this.waiting) await this.#check(this.waiting);
        else this.seats = await listAbsentSeats(this.#link);
        this.trouble = null;
      } catch (error) {
        this.trouble = roomErrorOf(error).message;
      }
      setTimeout(() => void look(), POLL_MS);
    };
    void look();
    return () => (stopped = true);
  }

  async ask({ id: seat, name }: { id: string; name: string }): Promise<void> {
    // Saved before the server is asked, so that asking again after a lost answer is one request.
    const earlier = savedRequest(this.#link.room);
    const key = earlier?.seat === seat ? earlier.key : newSeatKey();
    saveRequest(this.#link.room, { seat, name, key });
    try {
      const { id, code } = await askForSeat(this.#link, { seat, key });
      this.waiting = { seat, name, key, made: { id, code } };
      saveRequest(this.#link.room, this.waiting);
      this.problem = null;
    } catch (error) {
      this.problem = roomErrorOf(error).message;
    }
  }

  async withdraw(): Promise<void> {
    const { waiting } = this;
    if (!waiting) return;
    try {
      await withdrawSeatRequest(this.#link, waiting.made.id);
      await this.#end(waiting, null);
    } catch (error) {
      this.trouble = roomErrorOf(error).message;
    }
  }

  async #check(waiting: MadeRequest): Promise<void> {
    try {
      const { status } = await checkSeatRequest(this.#link, waiting.made.id);
      if (status !== 'waiting') await this.#end(waiting, ENDINGS[status]);
    } catch (error) {
      const { code } = roomErrorOf(error);
      if (code !== 'not-found' && code !== 'bad-key') throw error;
      await this.#end(waiting, code === 'not-found' ? ENDINGS.expired : null);
    }
  }

  /** The GM may have granted the request meanwhile, and its key is then the seat's only one. */
  async #end(waiting: MadeRequest, problem: string | null): Promise<void> {
    if ((await this.#visit.tryReturning(waiting.key)) || this.waiting !== waiting) return;
    forgetRequest(this.#link.room);
    this.waiting = null;
    this.problem = problem;
  }
}

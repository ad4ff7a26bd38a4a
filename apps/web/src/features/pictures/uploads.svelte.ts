import { RoomError } from '@open-stakes/client';
import { id } from '@open-stakes/rules';
import * as z from 'zod/mini';
import type { Room } from '../../room/room.svelte.ts';
import { toasts } from '../../ui/toasts.svelte.ts';
import { inRoom, upload } from '../files/upload.ts';
import { rememberImage } from './held-picture.svelte.ts';
import { PORTRAIT_PIXELS, SCENE_PIXELS, shrink } from './shrink.ts';

export const PICTURE_TYPES = 'image/png,image/jpeg,image/webp,image/gif';

const storedImage = z.object({ image: id });

export interface Placing {
  use: 'scene' | 'portrait';
  /** A reason not to send the next file. */
  whyNot?: (file: File) => string | null;
  /** Puts a stored picture where it goes. It may throw a `RoomError`. */
  place?: (image: string, file: File) => unknown;
}

/** Sends pictures one after another. One that fails is named and skipped. */
export class PictureUploads {
  /** How many files have been brought since it was last idle, and how many are dealt with. */
  total = $state(0);
  done = $state(0);
  /** How much of the present file is sent, from 0 to 1. */
  fraction = $state(0);
  skipped = $state.raw<{ name: string; reason: string }[]>([]);
  /** How many pictures it has ever stored. */
  stored = $state(0);
  /** Whether a save is waiting for them. */
  isAwaited = $state(false);

  readonly #room: Room;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(room: Room) {
    this.#room = room;
  }

  // A derived value would stop with the component that made it, and uploads outlast theirs.
  get busy(): boolean {
    return this.done < this.total;
  }

  readonly dismiss = (): void => {
    this.skipped = [];
  };

  /** Gives how many of these files were added. */
  async add(files: File[], placing: Placing): Promise<number> {
    if (!this.busy) {
      this.total = 0;
      this.done = 0;
      this.skipped = [];
    }
    this.total += files.length;
    const outcomes = files.map((file) => {
      const outcome = this.#queue.then(() => this.#send(file, placing));
      this.#queue = Promise.allSettled([outcome]);
      return outcome;
    });
    return (await Promise.all(outcomes)).filter((wasAdded) => wasAdded).length;
  }

  /** Waits for what is on its way. If any of that was skipped, it says so and gives false. */
  async finished(): Promise<boolean> {
    if (this.done === this.total) return true;
    this.isAwaited = true;
    while (this.busy) await this.#queue;
    this.isAwaited = false;
    if (this.skipped.length > 0) {
      toasts.say('A picture was skipped, so nothing has been saved yet.');
    }
    return this.skipped.length === 0;
  }

  async #send(file: File, { use, whyNot, place }: Placing): Promise<boolean> {
    try {
      const message = whyNot?.(file);
      if (message) throw new RoomError({ code: 'not-now', message });
      const blob = await shrink(file, use === 'scene' ? SCENE_PIXELS : PORTRAIT_PIXELS);
      const destination = inRoom(this.#room.client.link, 'images');
      const { image } = await upload(blob, destination, storedImage, (sent) => {
        this.fraction = sent;
      });
      rememberImage(this.#room, image, blob);
      await place?.(image, file);
      this.stored++;
      return true;
    } catch (error) {
      if (!(error instanceof RoomError)) throw error;
      this.skipped = [...this.skipped, { name: file.name, reason: error.message }];
      return false;
    } finally {
      this.done++;
      this.fraction = 0;
    }
  }
}

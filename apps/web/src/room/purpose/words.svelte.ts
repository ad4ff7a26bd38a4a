import { purposeOf, type Command, type FeedEntry } from '@open-stakes/rules';
import * as z from 'zod/mini';
import { toasts } from '../../ui/toasts.svelte.ts';
import { Draft } from '../draft.svelte.ts';
import type { Room } from '../room.svelte.ts';

const words = z.object({ intent: z.string(), result: z.string() });
export type Words = z.infer<typeof words>;
export type WordsEdit = Partial<Words> & { replaces: string };

interface Subject {
  /** What the draft is kept under. */
  name: () => string;
  read: () => Words;
  /** Null while there is nothing in the room to attach the words to. */
  commandFor: (edit: WordsEdit) => Command | null;
}

/** What someone is writing about a deed. Leaving a field saves it, and so does the next act. */
export class WordsDraft {
  readonly draft: Draft<Words>;
  readonly #room: Room;
  readonly #subject: Subject;
  #saving: Promise<boolean> | null = null;

  constructor(room: Room, subject: Subject) {
    this.#room = room;
    this.#subject = subject;
    const open = () => room.saved(`words:${subject.name()}`);
    this.draft = new Draft(subject.read, { open, schema: words, isNew: false });
  }

  get edit(): WordsEdit {
    return { ...this.draft.changes, replaces: this.draft.replaces };
  }

  /** False if the words were refused. A press that took the focus from the field shares its save. */
  readonly save = (): Promise<boolean> => {
    if (this.#saving) return this.#saving;
    const command = this.draft.hasChanges ? this.#subject.commandFor(this.edit) : null;
    return command ? this.sendWith(command) : Promise.resolve(true);
  };

  /** Saves unasked, so a refusal is not told. The words then stay in the draft. */
  async saveQuietly(): Promise<void> {
    await this.#saving;
    const command = this.draft.hasChanges ? this.#subject.commandFor(this.edit) : null;
    if (command) await this.sendWith(command, { quiet: true });
  }

  /** Sends a command that carries `edit`. */
  sendWith(command: Command, { quiet = false } = {}): Promise<boolean> {
    this.#saving = this.#send(command, quiet).finally(() => (this.#saving = null));
    return this.#saving;
  }

  async #send(command: Command, quiet: boolean): Promise<boolean> {
    const { draft } = this;
    if (draft.whyNotSave) {
      toasts.say(draft.whyNotSave);
      return false;
    }
    return draft.save(async () => (await this.#room.send(command, { quiet })).status === 'done');
  }
}

/** The words of a roll, a yes, an action or a bargain that is in the feed. */
export function wordsOfEntry(room: Room, entry: () => FeedEntry): WordsDraft {
  return new WordsDraft(room, {
    name: () => entry().id,
    read() {
      const { intent = '', result = '' } = purposeOf(entry().body) ?? {};
      return { intent, result };
    },
    commandFor: (edit) => ({ type: 'feed.describe', entry: entry().id, ...edit }),
  });
}

import { byId, type Command } from '@open-stakes/rules';
import type { SavedText } from '../../ui/saved-text.svelte.ts';
import type { Room } from '../../room/room.svelte.ts';
import { readDraft } from './read-draft.ts';
import { voicesOf, type Voice } from './voices.ts';

/** The message being written. It is cleared only to be sent, and comes back if it is refused. */
export class Draft {
  readonly text: SavedText;
  readonly voiceId: SavedText;
  readonly voices: Voice[];
  /** Missing once its character or hearer is gone. A whisper must never fall back to the table. */
  readonly voice: Voice | undefined;
  /** For the writer alone. */
  hint = $state<string | null>(null);
  unanswered = $state(0);
  readonly #room: Room;

  constructor(room: Room) {
    this.#room = room;
    this.text = room.saved('message');
    this.voiceId = room.saved('voice');
    this.voices = $derived(room.actor ? voicesOf(room.view, room.actor) : []);
    this.voice = $derived(byId(this.voices, this.voiceId.value));
  }

  async send(): Promise<void> {
    const written = this.text.value;
    if (written.trim() === '') return;
    if (!this.voice) {
      this.hint = 'That voice is gone from the table. Choose another.';
      return;
    }
    const reading = readDraft(written, this.voice, this.#room.view);
    this.hint = 'hint' in reading ? reading.hint : this.#room.whyNot(reading.command);
    if ('command' in reading && this.hint === null) await this.#deliver(reading.command, written);
  }

  async #deliver(command: Command, written: string): Promise<void> {
    this.text.value = '';
    this.unanswered++;
    const answer = await this.#room.client.send(command);
    this.unanswered--;
    if (answer.status === 'done') return;
    this.hint = answer.message;
    this.text.value = [written, this.text.value].filter(Boolean).join('\n');
  }
}

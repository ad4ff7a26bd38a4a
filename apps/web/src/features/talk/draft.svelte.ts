import type { RefusedMessage } from '@open-stakes/client';
import { byId, type Command } from '@open-stakes/rules';
import * as z from 'zod/mini';
import type { SavedText } from '../../ui/saved-text.svelte.ts';
import { parseJson } from '../../ui/storage.ts';
import type { Room } from '../../room/room.svelte.ts';
import { messageTextOf } from '../../room/shared-texts.ts';
import { describeSeats } from './addresses.ts';
import { afterWhisperCommand, readDraft } from './read-draft.ts';
import { readWhisper } from './read-whisper.ts';
import { boxContents, contentsFor, type BoxContents } from './unsent.ts';
import { voicesOf, type Voice } from './voices.ts';

const refusedContents = z.array(z.extend(boxContents, { reason: z.string() }));
const handedBack = new WeakSet<RefusedMessage>();

/** The message being written. It is cleared only to be sent, and comes back if it is refused. */
export class MessageDraft {
  readonly text: SavedText;
  readonly voiceId: SavedText;
  readonly voices: Voice[];
  /** Missing once its character or hearer is gone. A whisper must never fall back to the table. */
  readonly voice: Voice | undefined;
  /**
   * Refused messages that found the box in use. Joined to its text, one could reach the wrong
   * people.
   */
  readonly setAside: z.infer<typeof refusedContents>;
  /** For the writer alone. */
  hint = $state<string | null>(null);
  unanswered = $state(0);
  readonly #room: Room;
  readonly #setAside: SavedText;
  #last: BoxContents | null = null;

  constructor(room: Room) {
    this.#room = room;
    this.text = messageTextOf(room);
    this.voiceId = room.saved('voice');
    this.#setAside = room.saved('refused-messages');
    this.voices = $derived(room.actor ? voicesOf(room.view, room.actor) : []);
    this.voice = $derived(byId(this.voices, this.voiceId.value));
    this.setAside = $derived(parseJson(this.#setAside.value, refusedContents) ?? []);
  }

  /** Who would hear the draft, or why that is in doubt. Null if it is no whisper. */
  get whisper(): { hearers: string } | { hint: string } | null {
    const { view, seat } = this.#room;
    const words = afterWhisperCommand(this.text.value);
    if (words === null) {
      if (this.voice?.kind !== 'whisper') return null;
      return { hearers: describeSeats(view, [this.voice.seat]) };
    }
    const read = readWhisper(words, view);
    if ('hint' in read) return read;
    const others = read.to.filter((hearer) => hearer !== seat);
    if (others.length === 0) return { hint: 'A whisper needs someone else to hear it.' };
    return { hearers: describeSeats(view, others) };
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
    if ('command' in reading && this.hint === null) await this.#deliver(reading.command);
  }

  /** Another tab may have stored its own draft or voice since. A whisper must come back as one. */
  storeAgain(): void {
    if (this.text.value === '') return;
    this.text.store();
    this.voiceId.store();
  }

  /** Fills an empty box with the last message that was sent. A whisper comes back as one. */
  recall(): boolean {
    if (this.text.value !== '' || !this.#last) return false;
    const voice = byId(this.voices, this.#last.voice);
    this.text.value = this.#last.text;
    if (!voice || voice.kind === 'whisper') this.voiceId.value = this.#last.voice;
    return true;
  }

  /** Takes back the messages that a closed tab left unsent, and that were then refused. */
  takeBack(refused: readonly RefusedMessage[]): void {
    for (const each of refused.filter((message) => !handedBack.has(message))) {
      handedBack.add(each);
      this.#giveBack(contentsFor(each.command, this.#room.view), each.message);
    }
  }

  /** Moves the oldest message that was set aside into the box. */
  putBack(): void {
    const [oldest, ...others] = this.setAside;
    if (!oldest) return;
    this.#setAside.value = others.length > 0 ? JSON.stringify(others) : '';
    this.text.value = oldest.text;
    this.voiceId.value = oldest.voice;
    this.hint = oldest.reason;
  }

  async #deliver(command: Command): Promise<void> {
    const sent = { text: this.text.value, voice: this.voiceId.value };
    this.#last = sent;
    this.text.value = '';
    this.unanswered++;
    const answer = await this.#room.client.send(command);
    this.unanswered--;
    // When the page merely closes its connection, the outbox keeps the message.
    if (answer.status !== 'done' && answer.code !== 'unavailable') {
      this.#giveBack(sent, answer.message);
    }
  }

  #giveBack(contents: BoxContents, reason: string): void {
    if (this.text.value === '' && this.voiceId.value === contents.voice) {
      this.text.value = contents.text;
      this.hint = reason;
    } else {
      this.#setAside.value = JSON.stringify([...this.setAside, { ...contents, reason }]);
    }
  }
}

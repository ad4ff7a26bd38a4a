import { tick } from 'svelte';
import type { Room } from '../../room/room.svelte.ts';
import { mentionsOf } from './complete-mention.ts';
import { completionsOf, type Completion } from './complete-name.ts';
import type { MessageDraft } from './draft.svelte.ts';

/** The list of names above the message box, while a whisper's hearers or an `@name` are typed. */
export class Completer {
  readonly options: Completion[];
  /** The place of the option that Enter or Tab would take. */
  readonly active: number;
  readonly isForWhisper: boolean;
  /** The message box, while it has the focus, and where its caret is. */
  field = $state.raw<HTMLTextAreaElement | null>(null);
  caret = $state(0);
  readonly #draft: MessageDraft;
  // Both hold only for the text that they were made at, so typing starts afresh.
  #dismissedAt = $state<string | null>(null);
  #moved = $state.raw<{ at: string; place: number } | null>(null);

  constructor(room: Room, draft: MessageDraft) {
    this.#draft = draft;
    const hearers = $derived(completionsOf(draft.text.value, room.view, room.seat));
    this.isForWhisper = $derived(hearers.length > 0);
    this.options = $derived.by(() => {
      const text = draft.text.value;
      if (!this.field || text === this.#dismissedAt) return [];
      if (this.isForWhisper) return hearers;
      return mentionsOf(text.slice(0, this.caret), room.view, room.seat);
    });
    this.active = $derived(this.#moved?.at === draft.text.value ? this.#moved.place : 0);
  }

  choose({ draft }: Completion): void {
    const rest = this.isForWhisper ? '' : this.#draft.text.value.slice(this.caret);
    this.#draft.text.value = draft + rest.replace(/^ /, '');
    this.caret = draft.length;
    void tick().then(() => this.field?.setSelectionRange(draft.length, draft.length));
    this.#draft.hint = null;
  }

  /** Whether the key was for the list. */
  takeKey({ key, shiftKey }: KeyboardEvent): boolean {
    const option = this.options[this.active];
    if (!option || shiftKey) return false;

    if (key === 'ArrowDown' || key === 'ArrowUp') this.#move(key === 'ArrowDown' ? 1 : -1);
    else if (key === 'Enter' || key === 'Tab') this.choose(option);
    else if (key === 'Escape') this.#dismissedAt = this.#draft.text.value;
    else return false;
    return true;
  }

  #move(step: number): void {
    const count = this.options.length;
    this.#moved = { at: this.#draft.text.value, place: (this.active + step + count) % count };
  }
}

import type { Room } from '../../room/room.svelte.ts';
import { completionsOf, type Completion } from './complete-name.ts';
import type { Draft } from './draft.svelte.ts';

/** The list of names above the message box, while a whisper's hearers are being typed. */
export class Completer {
  readonly options: Completion[];
  /** The place of the option that Enter or Tab would take. */
  readonly active: number;
  focused = $state(false);
  readonly #draft: Draft;
  // Both hold only for the text that they were made at, so typing starts afresh.
  #dismissedAt = $state<string | null>(null);
  #moved = $state.raw<{ at: string; place: number } | null>(null);

  constructor(room: Room, draft: Draft) {
    this.#draft = draft;
    this.options = $derived(
      this.focused && draft.text.value !== this.#dismissedAt
        ? completionsOf(draft.text.value, room.view, room.seat)
        : [],
    );
    this.active = $derived(this.#moved?.at === draft.text.value ? this.#moved.place : 0);
  }

  choose({ draft }: Completion): void {
    this.#draft.text.value = draft;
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

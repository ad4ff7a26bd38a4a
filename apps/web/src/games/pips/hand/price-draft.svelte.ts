import { CHOICES, type Choice, type CommandOfType } from '@open-stakes/rules';
import type { SavedText } from '../../../ui/saved-text.svelte.ts';
import type { Room } from '../../../room/room.svelte.ts';

export interface Price {
  text: string;
  stepDown: string | null;
}

/** The price that this seat is about to offer for a character's bargain. It survives reloads. */
export class PriceDraft {
  readonly text: SavedText;
  readonly #stepDown: SavedText;
  readonly #character: string;

  constructor(room: Room, character: string) {
    this.text = room.saved(`price:${character}`);
    this.#stepDown = room.saved(`price-step:${character}`);
    this.#character = character;
  }

  get stepDown(): Choice | null {
    return CHOICES.find((choice) => choice === this.#stepDown.value) ?? null;
  }

  get price(): Price {
    return { text: this.text.value, stepDown: this.stepDown };
  }

  set price({ text, stepDown }: Price) {
    this.text.value = text;
    this.#stepDown.value = stepDown ?? '';
  }

  get isBlank(): boolean {
    return this.text.value === '' && this.stepDown === null;
  }

  offer(scene: string): CommandOfType<'pips.offer'> {
    const price = { text: this.text.value, stepDown: this.stepDown };
    return { type: 'pips.offer', scene, character: this.#character, ...price };
  }

  /** A price that is withdrawn returns to the fields, unless another has been begun there. */
  restoring(price: Price): () => void {
    return () => {
      if (this.isBlank) this.price = price;
    };
  }

  /** Gives a function that empties it once this price is sent, unless another has been begun by then. */
  clearing(): () => void {
    const sent = this.price;
    return () => {
      if (this.holds(sent)) this.clear();
    };
  }

  holds({ text, stepDown }: Price): boolean {
    return this.text.value === text && this.stepDown === stepDown;
  }

  readonly clear = (): void => {
    this.price = { text: '', stepDown: null };
  };
}

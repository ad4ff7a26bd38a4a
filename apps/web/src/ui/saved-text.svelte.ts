import { browserStore } from './storage.ts';

/** A text that survives reloads. Bind a field to its `value`. */
export class SavedText {
  readonly #key: string;
  #value: string;

  constructor(key: string) {
    this.#key = key;
    this.#value = $state(browserStore.getItem(key) ?? '');
  }

  get value(): string {
    return this.#value;
  }

  set value(text: string) {
    this.#value = text;
    this.#write(text);
  }

  /** Gives a function that empties it once this text is sent, unless another has been typed by then. */
  clearing(): () => void {
    const sent = this.#value;
    return () => {
      if (this.#value === sent) this.value = '';
    };
  }

  /** Writes it over whatever another tab has stored. */
  store(): void {
    this.#write(this.#value);
  }

  #write(text: string): void {
    if (text === '') browserStore.removeItem(this.#key);
    else browserStore.setItem(this.#key, text);
  }
}

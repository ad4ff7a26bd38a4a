import { SavedText } from './saved-text.svelte.ts';

/** A switch that this browser remembers for every room. */
export class Preference {
  readonly #saved: SavedText;
  readonly #byDefault: boolean;

  constructor(name: string, byDefault: boolean) {
    this.#saved = new SavedText(`open-stakes:preference:${name}`);
    this.#byDefault = byDefault;
  }

  get on(): boolean {
    return this.#saved.value === '' ? this.#byDefault : this.#saved.value === 'on';
  }

  set on(on: boolean) {
    this.#saved.value = on ? 'on' : 'off';
  }
}

const SHOWN_FOR_MS = 6000;

/** One short message at a time, for this person only. */
class Toasts {
  message = $state<string | null>(null);
  /** A message that stays until its cause has passed. Each modal dialog repeats it. */
  standing = $state<string | null>(null);
  /** A modal dialog hides the page, so each has an outlet of its own. The newest one speaks. */
  outlets = $state.raw<readonly symbol[]>([]);
  #timer: ReturnType<typeof setTimeout> | undefined;

  say(message: string): void {
    this.message = message;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.dismiss(), SHOWN_FOR_MS);
  }

  dismiss(): void {
    this.message = null;
  }

  /** Takes a message away once it is no longer true, unless another has replaced it. */
  withdraw(message: string): void {
    if (this.message === message) this.dismiss();
  }

  /** Gives the function that closes the outlet again. */
  openOutlet(outlet: symbol): () => void {
    this.outlets = [...this.outlets, outlet];
    return () => (this.outlets = this.outlets.filter((other) => other !== outlet));
  }
}

export const toasts = new Toasts();

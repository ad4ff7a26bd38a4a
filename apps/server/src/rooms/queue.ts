/** Runs tasks one at a time, in the order given. */
export class Queue {
  #last: Promise<void> = Promise.resolve();
  #length = 0;

  get isEmpty(): boolean {
    return this.#length === 0;
  }

  run<Result>(task: () => Promise<Result> | Result): Promise<Result> {
    this.#length++;
    const result = this.#last.then(task);
    this.#last = result.then(this.#finish, this.#finish);
    return result;
  }

  async drained(): Promise<void> {
    while (!this.isEmpty) await this.#last;
  }

  readonly #finish = (): void => {
    this.#length--;
  };
}

import { RoomError, type RoomClient } from '@open-stakes/client';

/** Changes to one of the Discord routes, and why the latest was refused. */
export class Saving {
  problem = $state<string | null>(null);
  readonly #client: RoomClient;
  readonly #path: string;
  readonly #onsaved: () => Promise<void>;

  constructor(client: RoomClient, path: string, onsaved: () => Promise<void>) {
    this.#client = client;
    this.#path = path;
    this.#onsaved = onsaved;
  }

  put(body: object): Promise<boolean> {
    return this.#send({ method: 'PUT', body: JSON.stringify(body) });
  }

  delete(): Promise<boolean> {
    return this.#send({ method: 'DELETE' });
  }

  async #send(init: RequestInit): Promise<boolean> {
    this.problem = null;
    try {
      await this.#client.request(this.#path, init);
    } catch (error) {
      if (!(error instanceof RoomError)) throw error;
      this.problem = error.message;
      return false;
    }
    await this.#onsaved();
    return true;
  }
}

import { WebSocket } from 'ws';

const ENGINE_OPEN = '0';
const PING = '2';
const PONG = '3';
const CONNECT = '40';
const CONNECT_ERROR = '44';

export interface Address {
  url: string;
  room: string;
  auth?: object;
  namespace?: string;
}

export function startsWith(frame: Buffer, prefix: string): boolean {
  return frame.toString('latin1', 0, prefix.length) === prefix;
}

/**
 * One client's Socket.IO connection, spoken by hand over a WebSocket. Every contender is driven
 * through it. It parses nothing, so a driver's cost hardly depends on what a server sends.
 */
export class Line {
  /** All that has been received, without WebSocket framing. */
  bytes = 0;
  onFrame: (frame: Buffer) => void = () => undefined;
  readonly connected: Promise<void>;
  readonly #socket: WebSocket;
  readonly #namespace: string;
  #closed = false;

  constructor({ url, room, auth = {}, namespace }: Address) {
    const address = new URL(`socket.io/?EIO=4&transport=websocket&room=${room}`, url);
    this.#namespace = namespace ? `/${namespace},` : '';
    this.#socket = new WebSocket(address, { perMessageDeflate: false, skipUTF8Validation: true });
    this.connected = new Promise((resolve) => {
      this.#socket.on('message', (frame: Buffer) => {
        this.bytes += frame.length;
        const type = frame.toString('latin1', 0, CONNECT.length);
        if (type === PING) this.#socket.send(PONG);
        else if (type === CONNECT) resolve();
        else if (type === CONNECT_ERROR) this.#fail(frame.toString());
        else if (!type.startsWith(ENGINE_OPEN)) this.onFrame(frame);
        else this.#socket.send(CONNECT + this.#namespace + JSON.stringify(auth));
      });
    });
    this.#socket.on('error', (error) => this.#fail(error.message));
    this.#socket.on('close', () => this.#fail('the server closed it'));
  }

  emit(...event: unknown[]): void {
    this.#socket.send(`42${this.#namespace}${JSON.stringify(event)}`);
  }

  /** The answer comes as a frame that starts with `43` and the id. */
  ask(id: number, ...event: unknown[]): void {
    this.#socket.send(`42${this.#namespace}${id}${JSON.stringify(event)}`);
  }

  /** Resolves with the next frame that starts so. It takes the place of `onFrame`. */
  next(prefix: string): Promise<Buffer> {
    return new Promise((resolve) => {
      this.onFrame = (frame) => {
        if (startsWith(frame, prefix)) resolve(frame);
      };
    });
  }

  close(): void {
    this.#closed = true;
    this.#socket.terminate();
  }

  /** Ends the whole run: figures with a client missing would be wrong. */
  #fail(reason: string): void {
    if (!this.#closed) throw new Error(`A connection to ${this.#socket.url} was lost: ${reason}`);
  }
}

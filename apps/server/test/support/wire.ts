import {
  PROTOCOL_VERSION,
  SOCKET_PATH,
  type Answer,
  type ServerMessage,
} from '@open-stakes/protocol';
import { applyPatch, type RoomView } from '@open-stakes/rules';
import { randomBytes } from 'node:crypto';
import { io, type Socket } from 'socket.io-client';

export function newCommandId(): string {
  return randomBytes(12).toString('hex');
}

/** A bare socket that keeps all that it is sent. Unlike the client, it never resends or hides. */
export class Wire {
  readonly messages: ServerMessage[] = [];
  readonly socket: Socket;
  view!: RoomView;
  seat: string | null = null;

  constructor(url: string, room: string, key: unknown, options = {}) {
    const { origin, pathname } = new URL(url);
    this.socket = io(origin, {
      path: pathname + SOCKET_PATH,
      query: { room },
      auth: { version: PROTOCOL_VERSION, key },
      transports: ['websocket'],
      reconnection: false,
      forceNew: true,
      ...options,
    });
    this.socket.on('message', (message: ServerMessage) => {
      this.messages.push(message);
      if (message.type === 'snapshot') ({ view: this.view, seat: this.seat } = message);
      if (message.type === 'update') this.view = applyPatch(this.view, message.patch ?? []);
    });
  }

  /** Resolves at the first snapshot, and rejects with the problem if the handshake is refused. */
  static open(url: string, room: string, key: unknown, options = {}): Promise<Wire> {
    const wire = new Wire(url, room, key, options);
    return new Promise((resolve, reject) => {
      wire.socket.once('message', () => resolve(wire));
      wire.socket.once('connect_error', (error) => {
        wire.socket.close();
        reject(error.data ?? error);
      });
    });
  }

  ofType<Type extends ServerMessage['type']>(type: Type) {
    return this.messages.filter(
      (message): message is Extract<ServerMessage, { type: Type }> => message.type === type,
    );
  }

  /** The entries that have arrived live, whispers included. */
  get entries() {
    return this.messages.flatMap((message) => {
      if (message.type === 'whisper') return [message.entry];
      return message.type === 'update' ? (message.entries ?? []) : [];
    });
  }

  envelope(command: unknown, id = newCommandId()) {
    const commitment = this.view.seats.find(({ id }) => id === this.seat)?.dice.commitment;
    const dice = commitment && { commitment, nonce: randomBytes(16).toString('hex') };
    return { id, command, dice };
  }

  emit(envelope: unknown): Promise<Answer> {
    return this.socket.emitWithAck('command', envelope);
  }

  send(command: unknown, id?: string): Promise<Answer> {
    return this.emit(this.envelope(command, id));
  }

  /** Sends a command that must be done, and gives what it created. */
  async play(command: unknown): Promise<string> {
    const answer = await this.send(command);
    if (answer.status !== 'done') throw new Error(`${answer.code}: ${answer.message}`);
    return answer.created ?? '';
  }

  /** Resolves once `test` passes. It is tried now, and after every message. */
  until(test: () => unknown): Promise<void> {
    return new Promise((resolve) => {
      const check = () => {
        if (!test()) return;
        this.socket.off('message', check).off('disconnect', check);
        resolve();
      };
      this.socket.on('message', check).on('disconnect', check);
      check();
    });
  }

  async closedWith(): Promise<string | undefined> {
    await this.until(() => this.socket.disconnected);
    return this.ofType('closed')[0]?.code;
  }

  close(): void {
    this.socket.close();
  }
}

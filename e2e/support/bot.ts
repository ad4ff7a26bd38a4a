import { connect, type RoomClient, type RoomSeen } from '../../packages/client/src/index.ts';
import { memoryStore } from '../../packages/client/src/testing/index.ts';
import { actorOf, type Command, type RolledDie } from '../../packages/rules/src/index.ts';
import { direct } from './host.ts';
import type { RollPlanner } from './seeds.ts';

/** A seat without a browser: a cheap extra, or a quick way to set a scene. */
export class Bot {
  readonly client: RoomClient;
  readonly #nonces = memoryStore();
  readonly #rolls: RollPlanner;

  constructor(link: string, rolls: RollPlanner) {
    this.client = connect(direct(link), { nonces: this.#nonces });
    this.#rolls = rolls;
  }

  get room(): RoomSeen {
    return this.client.state.room;
  }

  get view() {
    return this.room.view;
  }

  get seat(): string {
    return this.room.seat;
  }

  get character(): string {
    return actorOf(this.view, this.seat).character;
  }

  until(test: (room: RoomSeen) => unknown): Promise<RoomSeen> {
    return this.client.until((room) => Boolean(test(room)));
  }

  /** Sends a command that must be done, rolling `dice` if given. Gives the id of what it made. */
  async send(command: Command, dice?: RolledDie[]): Promise<string> {
    if (dice) {
      const { key, nonce } = this.#rolls.plan(this.seat, dice);
      this.#nonces.setItem(key, nonce);
    }
    const answer = await this.client.send(command);
    if (answer.status !== 'done') throw new Error(`${command.type} was refused: ${answer.message}`);
    return answer.created;
  }
}

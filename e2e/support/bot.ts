import { expect } from '@playwright/test';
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
    const plan = dice && this.#rolls.plan(this.seat, dice);
    if (plan) this.#nonces.setItem(plan.key, plan.nonce);
    const answer = await this.client.send(command);
    if (answer.status !== 'done') throw new Error(`${command.type} was refused: ${answer.message}`);
    if (plan) this.#checkRolled(plan.nonce, dice);
    return answer.created;
  }

  /** A die of another size than the scripted one would show any face, and make a test flaky. */
  #checkRolled(nonce: string, dice: RolledDie[]) {
    const receipt = this.room.feed.findLast((entry) => entry.receipt?.nonce === nonce)?.receipt;
    expect(receipt?.dice.slice(0, dice.length), 'the scripted dice').toEqual(dice);
  }
}

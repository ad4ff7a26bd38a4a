import {
  applyPatch,
  commitmentOf,
  reseed,
  type RoomState,
  type Transition,
} from '@open-stakes/rules';
import { NO_ROOM, ProblemError } from '../problems.ts';
import { environmentOf } from './environment.ts';
import { FairTurns } from './fair-turns.ts';
import type { RoomDependencies } from './ports.ts';
import {
  boardsIn,
  editsIn,
  receiptsIn,
  type Seeds,
  type CommandOrigin,
  type Step,
  type StoredRoom,
} from './room-store.ts';
import { assertReadable } from './state-version.ts';

export interface JournalListener {
  /** Called for every stored step, in order, whichever node wrote it. */
  stepped(step: Step, before: RoomState, after: RoomState): void;
  deleted(): void;
}

/** A room's state, kept equal to its log in the store. Use it only from the room's queue. */
export class Journal {
  readonly room: string;
  readonly turns: FairTurns;
  readonly #dependencies: RoomDependencies;
  readonly #listener: JournalListener;
  #seq: number;
  #state: RoomState;
  #seeds: Seeds;
  #inDoubt = false;

  constructor(
    room: string,
    stored: StoredRoom,
    dependencies: RoomDependencies,
    listener: JournalListener,
  ) {
    this.room = room;
    this.turns = new FairTurns(room, dependencies);
    this.#seq = stored.seq;
    this.#state = stored.state;
    this.#seeds = stored.seeds;
    this.#dependencies = dependencies;
    this.#listener = listener;
  }

  get seq(): number {
    return this.#seq;
  }

  get state(): RoomState {
    return this.#state;
  }

  /** Whether the store may hold steps that this journal has not seen. */
  get mayBeBehind(): boolean {
    return this.#inDoubt || this.#dependencies.peers !== null;
  }

  seedOf(seat: string): string | undefined {
    return this.#seeds.get(seat);
  }

  /** Stores a step and only then takes it. False if another step or a resend got there first. */
  async append(transition: Transition, sender: CommandOrigin | null): Promise<boolean> {
    const { store, peers } = this.#dependencies;
    const { room } = this;
    if (peers) await this.turns.pause();
    this.#inDoubt = true;
    const result = await store.commit({ room, seq: this.#seq + 1, transition, sender });
    if (result === 'conflict') {
      this.turns.lost();
      return false;
    }
    this.turns.won();
    this.#inDoubt = false;

    const { state, change, entries, markings, effects } = transition;
    for (const effect of effects) {
      if (effect.kind !== 'seed') continue;
      if (effect.seed === null) this.#seeds.delete(effect.seat);
      else this.#seeds.set(effect.seat, effect.seed);
    }
    const [edits, receipts, boards] = [editsIn(effects), receiptsIn(effects), boardsIn(effects)];
    this.#take({ change, entries, markings, edits, receipts, boards }, state);
    peers?.send({ type: 'changed', room });
    this.#dependencies.committed?.(room, state);
    return true;
  }

  /** Takes the steps that this journal has missed, and says whether there were any. */
  async catchUp(): Promise<boolean> {
    if (!this.mayBeBehind) return false;
    const { store } = this.#dependencies;
    const steps = await store.stepsAfter(this.room, this.#seq);
    if (steps === null) {
      this.#listener.deleted();
      throw new ProblemError(NO_ROOM);
    }
    // These seeds may be newer than the steps. A roll with one then conflicts, and is never shown.
    if (steps.length > 0) this.#seeds = await store.seeds(this.room);
    for (const step of steps) {
      const state = applyPatch(this.#state, step.change);
      assertReadable(state);
      this.#take(step, state);
    }
    this.#inDoubt = false;
    return steps.length > 0;
  }

  /** Gives a new seed to each seat that lacks the one it promised, as after a restore. */
  async replaceLostSeeds(): Promise<void> {
    for (;;) {
      const lost = this.#state.table.seats.filter(({ id, dice }) => {
        const seed = this.#seeds.get(id);
        return seed === undefined || commitmentOf(seed) !== dice.commitment;
      });
      if (lost.length === 0) return;
      const seats = lost.map(({ id }) => id);
      const transition = reseed(this.#state, seats, environmentOf(this.#dependencies));
      if (await this.append(transition, null)) return;
      await this.catchUp();
    }
  }

  #take(step: Step, state: RoomState): void {
    const before = this.#state;
    this.#seq++;
    this.#state = state;
    this.#listener.stepped(step, before, state);
  }
}

import type { Problem } from '@open-stakes/protocol';
import {
  actorOf,
  boardSignal,
  byId,
  isHidden,
  parseInput,
  viewFor,
  whyNotSignal,
  type BoardItem,
  type HeardSignal,
  type RoomState,
} from '@open-stakes/rules';
import { UNAVAILABLE } from '../problems.ts';
import { NO_SEAT, type Connections } from './connections.ts';
import { ruleLimitsOf } from './environment.ts';
import type { RoomDependencies } from './ports.ts';
import type { Step } from './room-store.ts';
import { SignalBatch } from './signal-batch.ts';
import { TokenBucket } from './token-bucket.ts';

const SEATS_EVERY_MS = 40;
/** The delay grows by a millisecond for each spectator, so a crowd costs little more than a few. */
const SPECTATORS_EVERY_MS = 100;

interface Host {
  readonly id: string;
  readonly state: RoomState;
  inTurn(task: () => Promise<void>): Promise<void>;
}

export type SignalAnswer = (problem: Problem | null) => void;

/** A signal on its way. Once one node has kept it to the GMs, the others do too. */
interface Passing {
  signal: HeardSignal;
  gmsOnly: boolean;
  /** Null when it came from another node. */
  answer: SignalAnswer | null;
}

/** The item that a seat dragged last, so that a drag costs one query however long it is. */
interface InHand {
  board: string;
  id: string;
  item: BoardItem | undefined;
}

/** Checks pings and drags, and passes them on in batches. They never wait in the room's queue. */
export class BoardSignals {
  readonly #room: Host;
  readonly #dependencies: RoomDependencies;
  readonly #rates = new Map<string, TokenBucket>();
  readonly #inHand = new Map<string, InHand>();
  readonly #lookingUp = new Set<string>();
  readonly #toGms: SignalBatch;
  readonly #toOthers: SignalBatch[];

  constructor(room: Host, connections: Connections, dependencies: RoomDependencies) {
    const batch = (audience: 'gm' | 'player' | 'spectator', delay: () => number) =>
      new SignalBatch(dependencies.clock, delay, (signals) =>
        connections.tellAudience(audience, { type: 'signals', signals }),
      );
    this.#room = room;
    this.#dependencies = dependencies;
    this.#toGms = batch('gm', () => SEATS_EVERY_MS);
    this.#toOthers = [
      batch('player', () => SEATS_EVERY_MS),
      batch('spectator', () => SPECTATORS_EVERY_MS + connections.size),
    ];
  }

  /** Takes what a seat on this node has sent. */
  send(seat: string, input: unknown, answer: SignalAnswer): void {
    const { limits, clock } = this.#dependencies;
    const perSecond = limits.signalsPerSecond;
    const rate = this.#rates.get(seat) ?? new TokenBucket({ perSecond, burst: perSecond }, clock);
    this.#rates.set(seat, rate);
    if (!rate.take()) {
      const message = `Slow down: a seat can send ${perSecond} pings and drags a second.`;
      return answer({ code: 'rate-limited', message });
    }
    const parsed = parseInput(boardSignal, input);
    if (!parsed.ok) return answer(parsed.refusal);
    this.#admit({ signal: { ...parsed.value, seat }, gmsOnly: false, answer });
  }

  /** Takes what another node has passed on. This one may know better by now who should see it. */
  hear(signal: HeardSignal, gmsOnly: boolean): void {
    this.#admit({ signal, gmsOnly, answer: null });
  }

  /** Drops the drags that a step has ended, so that none arrives after a move or a hiding. */
  stepped({ boards }: Step, before: RoomState, after: RoomState): void {
    if (before.table.boards.open !== after.table.boards.open) {
      for (const batch of this.#toOthers) batch.drop(() => true);
    }
    for (const { change, withdrawn = [] } of boards) {
      const touched = [change.put?.id, ...(change.erased ?? []), ...withdrawn];
      const isTouched = (id: string) => change.cleared !== undefined || touched.includes(id);
      for (const [seat, { id }] of this.#inHand) if (isTouched(id)) this.#inHand.delete(seat);
      for (const batch of [this.#toGms, ...this.#toOthers]) {
        batch.drop((signal) => signal.type === 'drag' && isTouched(signal.item));
      }
    }
    if (after.table.seats.length >= before.table.seats.length) return;
    for (const { id } of before.table.seats) {
      if (byId(after.table.seats, id)) continue;
      this.#rates.delete(id);
      this.#inHand.delete(id);
    }
  }

  #admit(passing: Passing): void {
    const { signal } = passing;
    if (signal.type !== 'drag' || byId(this.#room.state.game.characters, signal.item)) {
      return this.#pass(passing, undefined);
    }
    const held = this.#inHand.get(signal.seat);
    if (held?.board === signal.board && held.id === signal.item) this.#pass(passing, held.item);
    else if (this.#lookingUp.has(signal.seat)) passing.answer?.(null);
    else void this.#lookUp(passing, signal.item);
  }

  /** The look-up waits in the room's queue, so that no step can hide the item while it is read. */
  async #lookUp(passing: Passing, id: string): Promise<void> {
    const { seat, board } = passing.signal;
    const { store, log } = this.#dependencies;
    this.#lookingUp.add(seat);
    try {
      await this.#room.inTurn(async () => {
        const item = (await store.boardItems(this.#room.id, board, [id])).get(id);
        this.#inHand.set(seat, { board, id, item });
        this.#pass(passing, item);
      });
    } catch (error) {
      log.error({ error, room: this.#room.id }, 'A dragged item could not be read');
      passing.answer?.(UNAVAILABLE);
    } finally {
      this.#lookingUp.delete(seat);
    }
  }

  #pass({ signal, gmsOnly: keptBack, answer }: Passing, held: BoardItem | undefined): void {
    const { limits, peers } = this.#dependencies;
    const { id: room, state } = this.#room;
    const role = byId(state.table.seats, signal.seat)?.role ?? 'spectator';
    const view = viewFor(state, role, ruleLimitsOf(limits));
    const actor = actorOf(view, signal.seat);
    const refusal = actor ? whyNotSignal(view, actor, signal, held) : NO_SEAT;
    answer?.(refusal);
    if (refusal) return;

    const isSecret = view.board?.id !== signal.board || (held !== undefined && isHidden(held));
    const gmsOnly = keptBack || isSecret;
    this.#toGms.add(signal);
    if (!gmsOnly) for (const batch of this.#toOthers) batch.add(signal);
    const { seat, ...sent } = signal;
    if (answer) peers?.send({ type: 'board', room, seat, signal: sent, gmsOnly });
  }
}

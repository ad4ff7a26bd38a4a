import type { Answer, FeedPage, FeedQuery, Problem } from '@open-stakes/protocol';
import {
  must,
  viewChanges,
  type Reader,
  type RoomState,
  type Transition,
} from '@open-stakes/rules';
import { NO_ROOM, ProblemError } from '../problems.ts';
import { isProblem, readerOf, SPECTATOR } from './access.ts';
import { BoardSignals, type SignalAnswer } from './board-signals.ts';
import { commitChange, seating, type Change, type Newcomer } from './changes.ts';
import { CommandRate } from './command-rate.ts';
import { Connections, type Member } from './connections.ts';
import { Journal } from './journal.ts';
import type { Connection, RoomDependencies } from './ports.ts';
import { PresenceBoard } from './presence.ts';
import { Queue } from './queue.ts';
import type { Step, StoredRoom } from './room-store.ts';
import { refused, runCommand, type Envelope } from './run-command.ts';
import { snapshotSender } from './snapshots.ts';

const ONLY_WATCHING: Problem = { code: 'forbidden', message: 'Spectators can only watch.' };

/** What a connection can do in the room that it has entered. */
export interface Membership {
  /** `reply` is called once, after the sender's own update. */
  submit(envelope: Envelope, reply: (answer: Answer) => void): void;
  signal(input: unknown, answer: SignalAnswer): void;
  resync(): void;
  leave(): void;
}

/** A room in one node's memory. Whatever reads or changes its history takes its turn in a queue. */
export class Room {
  readonly id: string;
  readonly presence: PresenceBoard;
  readonly signals: BoardSignals;
  readonly #dependencies: RoomDependencies;
  readonly #queue = new Queue();
  readonly #journal: Journal;
  readonly #connections: Connections;
  readonly #sendSnapshots: () => Promise<void>;
  readonly #rates = new Map<string, CommandRate>();
  #nextRefresh: Promise<void> | null = null;
  #deleted = false;

  constructor(
    names: { room: string; node: string },
    stored: StoredRoom,
    dependencies: RoomDependencies,
  ) {
    const connections = new Connections(dependencies);
    const presence = new PresenceBoard(names, connections, dependencies);
    const journal = new Journal(names.room, stored, dependencies, {
      stepped: (step, before, after) => this.#publish(step, before, after),
      deleted: () => this.markDeleted(),
    });
    this.id = names.room;
    this.presence = presence;
    this.signals = new BoardSignals(this, connections, dependencies);
    this.#dependencies = dependencies;
    this.#connections = connections;
    this.#journal = journal;
    this.#sendSnapshots = snapshotSender({ journal, connections, presence }, dependencies);
  }

  get state(): RoomState {
    return this.#journal.state;
  }

  /** The number of the latest step. It is never sent to anyone. */
  get seq(): number {
    return this.#journal.seq;
  }

  get isDeleted(): boolean {
    return this.#deleted;
  }

  get isIdle(): boolean {
    return this.#connections.size === 0 && this.#queue.isEmpty;
  }

  replaceLostSeeds(): Promise<void> {
    return this.inTurn(() => this.#journal.replaceLostSeeds());
  }

  giveWay(losses: number): void {
    this.#journal.turns.giveWay(losses);
  }

  /** Catches up with the store. Callers who come while it is queued share one read. */
  async refresh(): Promise<void> {
    if (this.#deleted) throw new ProblemError(NO_ROOM);
    if (!this.#journal.mayBeBehind) return;
    this.#nextRefresh ??= this.inTurn(async () => {
      this.#nextRefresh = null;
      await this.#journal.catchUp();
    });
    await this.#nextRefresh;
  }

  /** Who a key reads the room as. Throws if it may not connect now. */
  readerFor(key: string): Reader {
    const reader = this.#deleted ? NO_ROOM : readerOf(this.state, key);
    if (isProblem(reader)) throw new ProblemError(reader);
    const { spectators } = this.#dependencies.limits;
    if (reader.seat === null && this.presence.current.watching >= spectators) {
      const message = `A room holds at most ${spectators.toLocaleString('en')} spectators.`;
      throw new ProblemError({ code: 'limit', message });
    }
    return reader;
  }

  /** Sends a snapshot, and then all that the key may see. Throws as `readerFor` does. */
  connect(key: string, connection: Connection): Membership {
    const member: Member = { connection, key, reader: this.readerFor(key) };
    this.#connections.add(member);
    this.presence.changed();
    void this.#queue.run(this.#sendSnapshots);
    return {
      submit: (envelope, reply) => this.#submit(member, envelope, reply),
      signal: (input, answer) => this.#signal(member, input, answer),
      resync: () => void this.inTurn(() => this.#connections.suspend(member)),
      leave: () => this.#remove(member),
    };
  }

  change(change: Change): Promise<Transition | null> {
    return this.inTurn(() => {
      if (this.#deleted) throw new ProblemError(NO_ROOM);
      return commitChange(this.#journal, change, this.#dependencies);
    });
  }

  /** Gives the newcomer's seat. */
  async join(newcomer: Newcomer): Promise<string> {
    await this.change(seating(newcomer));
    return must(this.readerFor(newcomer.key).seat);
  }

  feedPage(asker: Reader, { as, ...query }: FeedQuery): Promise<FeedPage | null> {
    const reader = as === 'spectator' ? SPECTATOR : asker;
    const request = { ...query, reader, upToSeq: this.seq, unhurried: true };
    return this.#dependencies.store.feedPage(this.id, request);
  }

  markDeleted(): void {
    this.#deleted = true;
    for (const member of this.#connections.members) this.#dismiss(member, NO_ROOM);
  }

  drained(): Promise<void> {
    return this.#queue.drained();
  }

  /** Runs a task while this node changes nothing in the room. */
  inTurn<Result>(task: () => Promise<Result> | Result): Promise<Result> {
    return this.#queue.run(async () => {
      try {
        return await task();
      } finally {
        await this.#sendSnapshots();
      }
    });
  }

  #submit(member: Member, envelope: Envelope, reply: (answer: Answer) => void): void {
    const { seat } = member.reader;
    if (seat === null) return reply(refused(ONLY_WATCHING));

    const rate = this.#rates.get(seat) ?? new CommandRate(this.#dependencies);
    this.#rates.set(seat, rate);
    if (rate.isFlooding) return reply(refused(rate.problem));

    // A command over the rate still joins the queue, since it may be the resend of one that was
    // done.
    const tooFast = rate.take();
    const submission = { seat, envelope, barred: () => tooFast ?? this.#whyShutOut(member) };
    rate.waiting++;
    void this.#queue.run(async () => {
      const answer = await runCommand(this.#journal, submission, this.#dependencies);
      if (this.#connections.awaitingSnapshot.size > 0) await this.#sendSnapshots();
      rate.waiting--;
      reply(answer);
    });
  }

  #signal(member: Member, input: unknown, answer: SignalAnswer): void {
    const { seat } = member.reader;
    if (seat === null) return answer(ONLY_WATCHING);
    const problem = this.#whyShutOut(member);
    if (problem) answer(problem);
    else this.signals.send(seat, input, answer);
  }

  /** A command can outlast its connection in the queue, but not its key. */
  #whyShutOut(member: Member): Problem | null {
    if (this.#connections.has(member)) return null;
    const reader = this.#deleted ? NO_ROOM : readerOf(this.state, member.key);
    return isProblem(reader) ? reader : null;
  }

  #publish(step: Step, before: RoomState, after: RoomState): void {
    for (const [member, problem] of this.#connections.review(before, after)) {
      this.#dismiss(member, problem);
    }
    this.signals.stepped(step, before, after);
    this.#connections.publish(
      step,
      viewChanges(before, after, step.change),
      after.table.boards.open,
    );
  }

  /** The member hears nothing more from now on, except the answers that it is owed. */
  #dismiss(member: Member, problem: Problem): void {
    this.#remove(member);
    void this.#queue.run(() => this.#connections.tell(member, { type: 'closed', ...problem }));
  }

  #remove(member: Member): void {
    if (!this.#connections.has(member)) return;
    this.#connections.remove(member);
    this.presence.changed();
  }
}

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { freeze } from 'immer';
import {
  actorOf,
  applyBoardChange,
  boardItemsNamedIn,
  decide,
  entriesNamedIn,
  hashKey,
  itemsReadBy,
  join,
  mayRead,
  must,
  newRoom,
  openCup,
  undoSlotFor,
  viewFor,
  whyNot,
  withMark,
  wordsFor,
  type AddressedEntry,
  type Audience,
  type BoardItem,
  type Command,
  type Decision,
  type Environment,
  type RoomState,
  type RuleLimits,
  type Transition,
  type UndoStep,
} from '../index.ts';

export const TEST_LIMITS: RuleLimits = {
  nameLength: 60,
  textLength: 4000,
  seats: 24,
  characters: 100,
  listItems: 50,
  ledgerItems: 200,
  preparedScenes: 200,
  notebookPages: 500,
  pageLength: 15_000,
  rosterNpcs: 500,
  boards: 300,
  boardTokens: 200,
  boardCards: 200,
  boardStrokes: 2000,
  boardStrokePoints: 500,
  boardCardLength: 80,
  feedEntries: 250_000,
  formulaDice: 100,
  formulaSides: 1000,
  messageBytes: 64_000,
  tableText: 2_000_000,
};

export const LUCREZIA = { violence: 6, words: 10, patience: 8, chaos: 4, absence: 12 } as const;

type Spread = Extract<Command, { type: 'cast.create' }>['spread'];

/** A room played through `decide` alone, with no server. Everything in it is deterministic. */
export class TestRoom {
  state!: RoomState;
  last!: Transition;
  readonly gm: string;
  readonly seeds = new Map<string, string>();
  readonly undoSteps = new Map<number | null, UndoStep>();
  /** What the library has stored, by id. */
  readonly items = new Map<string, object>();
  readonly environment: Environment;
  readonly #boards = new Map<string, Map<string, BoardItem>>();
  #feed: AddressedEntry[] = [];
  #draws = 0;

  constructor({ limits = {}, seed = 0 }: { limits?: Partial<RuleLimits>; seed?: number } = {}) {
    const draw = () => bytesToHex(sha256(utf8ToBytes(`${seed}|${this.#draws++}`)));
    this.environment = {
      now: Date.UTC(2026, 0, 1),
      limits: { ...TEST_LIMITS, ...limits },
      newSeed: draw,
      newKey: () => draw().slice(0, 32),
    };
    this.#keep(newRoom({ title: 'Test', gmKeyHash: hashKey('gm') }, this.environment));
    this.gm = this.state.table.owner;
  }

  get game() {
    return this.state.game;
  }

  /** Seats someone, and gives the seat's id. */
  join(name: string): string {
    const keyHash = hashKey(this.environment.newKey());
    return must(this.#accept(join(this.state, { name, keyHash }, this.environment)).created);
  }

  /** Seats someone and gives them a character of the same name. */
  player(name: string, spread: Spread = LUCREZIA) {
    const seat = this.join(name);
    const character = must(this.send(seat, { type: 'cast.create', name, spread }).created);
    return { seat, character };
  }

  /** Decides without keeping the result. `faces` scripts the dice; without it they are fair. */
  attempt(seat: string, command: unknown, faces?: number[]): Decision {
    const commitment = this.state.table.seats.find(({ id }) => id === seat)?.dice.commitment ?? '';
    const cup = openCup(this.seeds.get(seat) ?? '', { commitment, nonce: '0'.repeat(32) });
    const script = [...(faces ?? [])];
    if (faces) {
      cup.roll = (sides) => {
        const face = script.shift();
        if (face === undefined || face > sides) throw new Error(`No face scripted for a d${sides}`);
        return face;
      };
    }
    const undoStep = this.undoSteps.get(undoSlotFor(this.state, command)) ?? null;
    const namedEntries = entriesNamedIn(command).flatMap((id) => this.#stored(id) ?? []);
    const read = itemsReadBy(this.state, { seat, command }, this.environment.limits);
    const items = new Map([...this.items].filter(([id]) => read.includes(id)));
    const onBoard = boardItemsNamedIn(command);
    const boardItems = new Map(
      [...this.board(onBoard?.board ?? '')].filter(([id]) => onBoard?.ids.includes(id)),
    );
    const decision = decide(
      this.state,
      { seat, command, cup, undoStep, namedEntries, items, boardItems },
      this.environment,
    );
    if (decision.ok && script.length > 0) throw new Error('Some scripted faces were not rolled');
    return decision;
  }

  /** Plays a command that must be accepted. */
  send(seat: string, command: Command, faces?: number[]): Transition {
    return this.#accept(this.attempt(seat, command, faces));
  }

  /** The refusal of a command that must be refused. */
  refusal(seat: string, command: unknown) {
    const decision = this.attempt(seat, command);
    if (decision.ok) throw new Error('The command was accepted');
    return decision.refusal;
  }

  /** What the sender's own screen would say against a command. */
  whyNot(seat: string, command: Command) {
    const view = this.view(must(this.state.table.seats.find(({ id }) => id === seat)).role);
    return whyNot(view, must(actorOf(view, seat)), command);
  }

  undo(): Transition {
    return this.send(this.gm, { type: 'undo', step: must(this.view('gm').gm?.undo).step });
  }

  view(audience: Audience = 'gm') {
    return viewFor(this.state, audience, this.environment.limits);
  }

  feed(audience: Audience = 'gm', seat: string | null = null) {
    const readable = this.#feed.filter((item) => mayRead({ audience, seat }, item.audience));
    return readable.map(({ entry }) => entry);
  }

  /** What is stored of a board, by id. */
  board(board: string): Map<string, BoardItem> {
    const items = this.#boards.get(board) ?? new Map<string, BoardItem>();
    this.#boards.set(board, items);
    return items;
  }

  headlines(audience: Audience = 'gm') {
    return this.feed(audience).map((entry) => wordsFor(entry).headline);
  }

  #stored(id: string): AddressedEntry | null {
    return this.#feed.find(({ entry }) => entry.id === id) ?? null;
  }

  #accept(decision: Decision): Transition {
    if (!decision.ok) throw new Error(`Refused: ${decision.refusal.message}`);
    this.#keep(decision.transition);
    return decision.transition;
  }

  #keep(transition: Transition): void {
    this.state = freeze(transition.state, true);
    this.last = transition;
    this.#feed.push(...transition.entries.map((item) => ({ ...item })));
    for (const { entry, mark } of transition.markings) {
      const item = this.#stored(entry);
      if (item) item.entry = withMark(item.entry, mark);
    }
    for (const step of transition.undoSteps) this.undoSteps.set(step.slot, freeze(step, true));
    for (const effect of transition.effects) {
      if (effect.kind === 'seed' && effect.seed) this.seeds.set(effect.seat, effect.seed);
      if (effect.kind === 'prep' && effect.content) this.items.set(effect.id, effect.content);
      if (effect.kind === 'prep' && !effect.content) this.items.delete(effect.id);
      if (effect.kind === 'amend-prep') {
        this.items.set(effect.id, { ...must(this.items.get(effect.id)), ...effect.changes });
      }
      if (effect.kind === 'board') applyBoardChange(this.board(effect.change.board), effect.change);
      if (effect.kind === 'edit') must(this.#stored(effect.entry.id)).entry = effect.entry;
    }
  }
}

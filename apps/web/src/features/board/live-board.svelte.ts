import { watchBoard, type BoardState, type BoardWatch } from '@open-stakes/client/board';
import {
  byId,
  lastMarkOf,
  marksOn,
  MOST_ERASED,
  penOf,
  tokensOn,
  whyNotErase,
  whyNotMove,
  type BoardItem,
  type BoardToken,
} from '@open-stakes/rules';
import { onDestroy } from 'svelte';
import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import type { Room } from '../../room/room.svelte.ts';
import { toasts } from '../../ui/toasts.svelte.ts';
import { flatten } from './ink.ts';
import type { Area, Point } from './sheet.ts';

export type Card = Extract<BoardItem, { kind: 'card' }>;
export type Stroke = Extract<BoardItem, { kind: 'stroke' }>;
export type Ping = Point & { seat: string };

const PING_MS = 2400;
const WATCHING = 'Spectators can only watch.';

/** A board as this screen shows it: what the server holds, under what is still on its way there. */
export class LiveBoard {
  readonly id: string;
  readonly pings = new SvelteSet<Ping>();
  /** This person's strokes that have no answer yet. */
  readonly wet = new SvelteSet<number[]>();
  /** The piece in this person's hand. */
  held = $state.raw<(Point & { id: string }) | null>(null);

  /** Where this person last put a piece, for a screen reader to say. */
  lastMove = $state.raw<Point | null>(null);

  readonly #room: Room;
  readonly #watch: BoardWatch;
  #state: BoardState;
  readonly #dropped = new SvelteMap<string, Point>();
  readonly #erasing = new SvelteSet<string>();
  readonly #rubbed: string[] = [];

  readonly status = $derived.by(() => this.#state.status);
  // The items are derived apart from the drags, so that a drag redraws no mark.
  readonly #stored = $derived.by(() => this.#state.items);
  readonly #items = $derived([...this.#stored.values()].filter(({ id }) => !this.#erasing.has(id)));
  readonly #marks = $derived(marksOn(this.#items));
  readonly #isOnline = $derived.by(() => this.#room.connection.status === 'online');

  /** Until the first fetch, nobody knows where the characters stand. */
  readonly tokens = $derived.by(() =>
    this.status === 'ready' || this.#stored.size > 0 ? tokensOn(this.#room.view, this.#items) : [],
  );
  readonly cards = $derived(this.#marks.filter((mark) => mark.kind === 'card'));
  readonly strokes = $derived(this.#marks.filter((mark) => mark.kind === 'stroke'));
  readonly pen = $derived.by(() => penOf(this.#room.view, this.#room.seat ?? ''));
  readonly #lastMark = $derived.by(() => lastMarkOf(this.#items, this.#room.seat ?? ''));

  /** It lives as long as the component that makes it. `onlook` hears a GM gather the views. */
  constructor(room: Room, id: string, onlook: (area: Area) => void) {
    this.id = id;
    this.#room = room;
    const watch = (this.#watch = watchBoard(room.client, id));
    this.#state = $state.raw(watch.state);
    watch.subscribe((state) => (this.#state = state));
    watch.onSignal((signal) => {
      if (signal.type === 'ping') this.#showPing(signal);
      else onlook(signal);
    });
    onDestroy(() => watch.close());
  }

  /** Where a piece is drawn. A move that may have been lost with the connection goes back. */
  placeOf(piece: BoardToken | Card): Point {
    if (this.held?.id === piece.id) return this.held;
    const dropped = this.#isOnline ? this.#dropped.get(piece.id) : undefined;
    return dropped ?? this.#state.drags.get(piece.id) ?? piece;
  }

  /** The seat of someone else who is dragging this piece. */
  draggerOf({ id }: BoardToken | Card): string | undefined {
    return this.#state.drags.get(id)?.seat;
  }

  whyNotMove(piece: BoardToken | Card): string | null {
    const { view, actor } = this.#room;
    if (!actor) return WATCHING;
    if (!this.#isOnline) return 'Pieces can be moved when the connection is back.';
    return whyNotMove(view, actor, this.id, piece)?.message ?? null;
  }

  whyNotErase(mark: Card | Stroke): string | null {
    const { view, actor } = this.#room;
    return actor ? (whyNotErase(view, actor, this.id, mark)?.message ?? null) : WATCHING;
  }

  get whyNotUndo(): string | null {
    if (this.#lastMark) return this.whyNotErase(this.#lastMark);
    return this.wet.size > 0 ? null : 'You have no marks on this board.';
  }

  hold(id: string, { x, y }: Point): void {
    this.held = { id, x, y };
    this.#watch.drag(id, x, y);
  }

  /** Puts the held piece down where it is, or else back where it was. */
  drop(isMeant: boolean): void {
    const { held } = this;
    this.held = null;
    if (held && isMeant) return void this.move(held.id, held);
    this.#watch.letGo(byId(this.tokens, held?.id) ?? byId(this.cards, held?.id));
  }

  async move(id: string, to: Point): Promise<void> {
    this.#dropped.set(id, to);
    const answer = await this.#watch.drop(id, to.x, to.y);
    if (this.#dropped.get(id) === to) this.#dropped.delete(id);
    if (answer.status !== 'done') toasts.say(answer.message);
    else this.lastMove = to;
  }

  async draw(line: readonly Point[]): Promise<void> {
    const points = flatten(line);
    this.wet.add(points);
    // Not through the room, whose answers wait for tumbling dice.
    const answer = await this.#room.client.send({ type: 'board.draw', board: this.id, points });
    const isStillWanted = this.wet.delete(points);
    if (answer.status !== 'done') toasts.say(answer.message);
    else if (!isStillWanted && answer.created) await this.#erase([answer.created]);
  }

  /** Hides marks while the eraser is still down. `eraseRubbed` then sends them together. */
  rub(id: string): void {
    this.#erasing.add(id);
    this.#rubbed.push(id);
  }

  async eraseRubbed(): Promise<void> {
    const rubbed = this.#rubbed.splice(0);
    while (rubbed.length > 0) await this.#erase(rubbed.splice(0, MOST_ERASED));
  }

  spareRubbed(): void {
    for (const id of this.#rubbed.splice(0)) this.#erasing.delete(id);
  }

  /** A stroke that has no answer yet goes from the screen now, and is erased once it has an id. */
  undo(): void {
    const unanswered = [...this.wet].at(-1);
    if (unanswered) this.wet.delete(unanswered);
    else if (this.#lastMark) void this.#erase([this.#lastMark.id]);
  }

  async ping({ x, y }: Point): Promise<void> {
    const problem = await this.#watch.ping(x, y);
    if (problem) toasts.say(problem.message);
  }

  async gatherViews(area: Area): Promise<void> {
    const problem = await this.#watch.look(area);
    toasts.say(problem?.message ?? 'Everyone now sees what you see.');
  }

  async #erase(items: string[]): Promise<void> {
    for (const id of items) this.#erasing.add(id);
    const answer = await this.#room.client.send({ type: 'board.erase', board: this.id, items });
    for (const id of items) this.#erasing.delete(id);
    if (answer.status !== 'done') toasts.say(answer.message);
  }

  #showPing(ping: Ping): void {
    this.pings.add(ping);
    setTimeout(() => this.pings.delete(ping), PING_MS);
  }
}

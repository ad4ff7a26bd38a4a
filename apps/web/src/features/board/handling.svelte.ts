import { byId, TOKEN_SIZE, whyNot, type BoardToken } from '@open-stakes/rules';
import type { Room } from '../../room/room.svelte.ts';
import { toasts } from '../../ui/toasts.svelte.ts';
import { isRubbed } from './ink.ts';
import type { Card, LiveBoard } from './live-board.svelte.ts';
import { distance, within, type Point, type Size } from './sheet.ts';

/** `place` puts the selected piece where the next tap is, for those who cannot drag. */
export type Tool = 'move' | 'ping' | 'pen' | 'card' | 'eraser' | 'place';

/** In pixels. */
const PEN_STEP = 3;
const ERASER_REACH = 8;

interface Setting {
  sheet: () => Size;
  /** Pixels to a unit of the sheet. */
  scale: () => number;
}

/** The tool in this person's hand, and what their taps and lines do with it. */
export class Handling {
  /** What the pen has drawn since it came down. */
  line = $state.raw<readonly Point[]>([]);
  /** Where the card that is being written will lie. */
  cardAt = $state.raw<Point | null>(null);
  /** The tool in hand has been used, so it needs no more explaining. */
  hasUsedTool = $state(false);

  readonly #room: Room;
  readonly #board: LiveBoard;
  readonly #setting: Setting;
  #chosen = $state<Tool>('move');
  #selected = $state<string | null>(null);
  #eraserAt: Point | null = null;

  readonly selected = $derived.by(
    () => byId(this.#board.tokens, this.#selected) ?? byId(this.#board.cards, this.#selected),
  );
  /** A tool is put down for as long as a lock or a pause forbids it. */
  readonly tool: Tool = $derived.by(() => (this.whyNot(this.#chosen) ? 'move' : this.#chosen));

  constructor(room: Room, board: LiveBoard, setting: Setting) {
    this.#room = room;
    this.#board = board;
    this.#setting = setting;
  }

  whyNot(tool: Tool): string | null {
    const board = this.#board.id;
    switch (tool) {
      case 'pen':
        return this.#room.whyNot({ type: 'board.draw', board, points: [0, 0] }, whyNot);
      case 'card':
        return this.#room.whyNot(
          { type: 'board.addCard', board, x: 0, y: 0, text: 'A card' },
          whyNot,
        );
      case 'eraser':
        return this.#room.whyNot({ type: 'board.erase', board, items: [board] }, whyNot);
      case 'place':
        return this.selected ? this.#board.whyNotMove(this.selected) : 'Choose a piece first.';
      case 'ping':
        return this.#room.view.board?.id === board ? null : 'Nobody else sees this board yet.';
      case 'move':
        return null;
    }
  }

  /** Whatever the last tool was in the middle of is called off. */
  choose(tool: Tool): void {
    this.lift(false);
    this.#chosen = tool;
    this.hasUsedTool = false;
    if (tool !== 'place') this.#selected = null;
  }

  select({ id }: BoardToken | Card): void {
    this.#chosen = 'move';
    this.#selected = this.#selected === id ? null : id;
  }

  tap(at: Point): void {
    const sheet = this.#setting.sheet();
    const spot = within(sheet, at, TOKEN_SIZE / 2);
    this.hasUsedTool = true;
    if (this.tool === 'ping') return void this.#board.ping(within(sheet, at));
    if (this.tool === 'card') this.cardAt = spot;
    if (this.tool === 'place' && this.selected) void this.#board.move(this.selected.id, spot);
    this.choose('move');
  }

  trace(at: Point, over: Element | null): void {
    if (this.tool === 'pen') this.#extendLine(within(this.#setting.sheet(), at));
    if (this.tool === 'eraser') this.#rub(at, over);
  }

  lift(isMeant: boolean): void {
    if (isMeant && this.line.length > 0) void this.#board.draw(this.line);
    this.line = [];
    this.#eraserAt = null;
    if (isMeant) void this.#board.eraseRubbed();
    else this.#board.spareRubbed();
  }

  #extendLine(to: Point): void {
    const last = this.line.at(-1);
    if (last && distance(last, to) * this.#setting.scale() < PEN_STEP) return;
    // A line that is too long for one stroke goes on as the next.
    if (last && this.line.length >= this.#room.view.limits.boardStrokePoints) {
      void this.#board.draw(this.line);
      this.line = [last];
    }
    this.line = [...this.line, to];
  }

  #rub(to: Point, over: Element | null): void {
    const from = this.#eraserAt ?? to;
    this.#eraserAt = to;
    const { strokes, cards } = this.#board;
    const reach = ERASER_REACH / this.#setting.scale();
    const piece = over?.closest('[data-piece]')?.getAttribute('data-piece');
    const marks = [
      ...strokes.filter(({ points }) => isRubbed(points, from, to, reach)),
      ...cards.filter(({ id }) => id === piece),
    ];
    for (const mark of marks) {
      const reason = this.#board.whyNotErase(mark);
      if (reason) toasts.say(reason);
      else this.#board.rub(mark.id);
    }
  }
}

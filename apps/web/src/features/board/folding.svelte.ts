import type { Room } from '../../room/room.svelte.ts';
import type { Handling } from './handling.svelte.ts';
import type { Size } from './sheet.ts';

/** In pixels. A smaller board has no room to spare for a row of tools. */
const LEAST = { width: 312, height: 170 };
/** In pixels. On a lower board, a row of tools would leave nothing to use them on. */
const LOWEST = 150;

/** Whether this person has asked for the tools or folded them. It holds for every board. */
let asked = $state<boolean | null>(null);

interface Setting {
  box: Size;
  /** In pixels: how much of the board's foot the moment lies over. */
  covered: number;
  busy: boolean;
}

/** Whether a board's tools are out. Make it while a component is set up. */
export class Folding {
  readonly #room: Room;
  readonly #handling: Handling;
  readonly #setting: () => Setting;
  /** The step of play at which the tools were asked for on a low board. */
  #askedAt = $state<string | null>(null);

  constructor(room: Room, handling: Handling, setting: () => Setting) {
    this.#room = room;
    this.#handling = handling;
    this.#setting = setting;
    // A pen that nobody can see would draw where a finger means to pan.
    $effect(() => {
      const isPutAway = this.#isLow && !this.takesStage && !handling.cardAt;
      if (isPutAway && !['move', 'place'].includes(handling.tool)) handling.choose('move');
    });
  }

  /** The moment makes way for the board, until play goes on or the tools are folded. */
  get takesStage(): boolean {
    return this.#askedAt === this.#step;
  }

  get isUnfolded(): boolean {
    if (this.takesStage || this.#isLow) return this.takesStage;
    const { box, covered, busy } = this.#setting();
    const isCramped = box.width < LEAST.width || box.height - covered < LEAST.height;
    return asked ?? !(busy || isCramped);
  }

  /** Once they are in use, the tools stay out until they are folded. */
  unfold(): void {
    asked = true;
    if (this.#isLow) this.#askedAt = this.#step;
  }

  fold(): void {
    asked = false;
    this.#askedAt = null;
    this.#handling.choose('move');
  }

  get #isLow(): boolean {
    const { height } = this.#setting().box;
    // A board behind another tab has no height at all.
    return height > 0 && height < LOWEST;
  }

  get #step(): string {
    const { moment, myMove } = this.#room;
    const { kind, pips, latestThrow } = moment;
    return [kind, pips?.round, pips?.phase, latestThrow?.entry.id, myMove?.toDo].join();
  }
}

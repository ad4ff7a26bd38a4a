import { select, type Selection } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import { untrack } from 'svelte';
import {
  closeUp,
  frameWhole,
  LEAST_SEEN,
  MARGIN,
  reachOfTokenAt,
  scaleToFit,
  type Framing,
} from './framing.ts';
import { clamp, cropTo, type Area, type Point, type Size } from './sheet.ts';

const MOST_ZOOM = 8;

/** Which part of the sheet this screen looks at. */
export class Camera {
  /** From the sheet's units to pixels in the frame. */
  transform = $state.raw(zoomIdentity);
  frame = $state.raw<Size>({ width: 0, height: 0 });
  /** The last change came from a button or the GM, so it is eased. */
  glides = $state(false);

  readonly #zoom = zoom<HTMLElement, unknown>();
  #element: Selection<HTMLElement, unknown, null, undefined> | null = null;
  #whole: Size = { width: 1, height: 1 };
  /** What stays in view when the frame changes its shape. Null is everything. */
  #wanted: Area | null = null;

  /** In pixels: what lies over the frame's foot, and how much of that the whole sheet keeps clear of. */
  #covered = 0;
  #clearance = 0;
  /** In pixels: the tools that float over the frame's corner. */
  #tools: Size = { width: 0, height: 0 };

  #pieces: readonly Point[] = [];
  /** A sheet that is too small to tell its pieces apart shows only them, until this is asked for. */
  #insistsOnWhole = false;
  #isCloseUp = false;

  /** Where the frame stood on the screen, while a finger or the mouse is down on it. */
  #heldAt: Point | null = null;
  #isRefitDue = false;

  /** Pans and zooms in this element, by each wheel, drag or pinch that `pans` lets through. */
  attach(element: HTMLElement, pans: (event: Event) => boolean): () => void {
    this.#zoom.filter(pans).on('zoom', (event: D3ZoomEvent<HTMLElement, unknown>) => {
      this.transform = event.transform;
      if (!event.sourceEvent) return;
      this.glides = false;
      this.#wanted = this.inView;
    });
    // Two quick dots of the pen are not a wish to zoom.
    this.#element = select(element).call(this.#zoom).on('dblclick.zoom', null);
    const observer = new ResizeObserver(() => {
      const wasShown = this.frame.width > 0;
      this.frame = { width: element.clientWidth, height: element.clientHeight };
      this.#refitOnceFree(wasShown);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }

  /** A roll can reshape the frame at any time, and the sheet must not slide under a pen. */
  setHeld(isHeld: boolean): void {
    this.#heldAt = isHeld ? this.#corner : null;
    if (!isHeld && this.#isRefitDue) this.#refit(true);
  }

  /** Says how much there is to look at. */
  cover(whole: Size): void {
    this.#whole = whole;
    untrack(() => this.#refit(false));
  }

  /** Says where the pieces are. A close-up follows them, so that none is moved out of sight. */
  watch(pieces: readonly Point[]): void {
    const wasEmpty = this.#pieces.length === 0;
    this.#pieces = pieces;
    if (this.#isCloseUp || wasEmpty) untrack(() => this.#refitOnceFree(this.#isCloseUp));
  }

  avoid(tools: Size): void {
    this.#tools = tools;
    untrack(() => this.#refitOnceFree(false));
  }

  get middle(): Point {
    return this.#onSheet(this.frame.width / 2, this.frame.height / 2);
  }

  get inView(): Area {
    const { k } = this.transform;
    const size = { width: this.frame.width / k, height: this.frame.height / k };
    return cropTo(this.#whole, { ...this.middle, ...size });
  }

  under({ clientX, clientY }: MouseEvent): Point {
    this.#stayPut();
    const { x, y } = this.#corner;
    return this.#onSheet(clientX - x, clientY - y);
  }

  /** Where a place is in the frame, or the nearest point that is `margin` pixels inside it. */
  inFrame({ x, y }: Point, margin: number): Point {
    return {
      x: clamp(this.transform.applyX(x), margin, this.frame.width - margin),
      y: clamp(this.transform.applyY(y), margin, this.frame.height - margin),
    };
  }

  /** Shows all of an area, whatever this screen's shape. Null is everything. */
  show(area: Area | null): void {
    this.#wanted = area;
    this.#refit(true);
  }

  /** Shows everything, above whatever lies over the board just now. */
  showWhole(): void {
    this.#clearance = this.#covered;
    this.#insistsOnWhole = true;
    this.show(null);
  }

  /**
   * Says how many pixels of the frame's foot are covered. The whole sheet makes way if its lowest
   * piece would be, and grows again once most of that has gone, so that not every roll moves it.
   */
  keepClear(covered: number): void {
    if (covered !== this.#covered) this.#insistsOnWhole = false;
    this.#covered = covered;
    untrack(() => {
      const lowest = Math.max(...this.#pieces.map(({ y }) => y));
      const { k } = this.transform;
      const clear = { width: this.frame.width, height: this.frame.height - covered };
      const hidesPiece = this.transform.applyY(lowest) + reachOfTokenAt(k) > clear.height;
      // A piece at the sheet's very edge hangs over it, by less once the sheet has shrunk.
      const shrunk = clamp(scaleToFit(this.#whole, clear), 0, k);
      const toEdge = (this.#whole.height / 2 - lowest) * shrunk;
      const overhang = Math.max(0, reachOfTokenAt(shrunk) - toEdge);
      const mustShrink = hidesPiece && covered + overhang > this.#clearance;
      if (this.#wanted || !(mustShrink || covered + overhang < this.#clearance / 2)) return;
      this.#clearance = covered + overhang;
      this.#refitOnceFree(true);
    });
  }

  zoomBy(factor: number): void {
    if (this.#element) this.#zoom.scaleBy(this.#element, factor);
    this.#settle();
  }

  /** In pixels. */
  panBy({ x, y }: Point): void {
    const { k } = this.transform;
    if (this.#element) this.#zoom.translateBy(this.#element, -x / k, -y / k);
    this.#settle();
  }

  /** Pans just enough to have this place in view. */
  follow(place: Point): void {
    const { x, y } = this.inFrame(place, 2 * MARGIN);
    const beyond = { x: this.transform.applyX(place.x) - x, y: this.transform.applyY(place.y) - y };
    if (beyond.x !== 0 || beyond.y !== 0) this.panBy(beyond);
  }

  get #corner(): Point {
    const { x, y } = this.#element?.node()?.getBoundingClientRect() ?? { x: 0, y: 0 };
    return { x, y };
  }

  /** A row that comes or goes above the board moves the frame, so a held sheet moves back by as much. */
  #stayPut(): void {
    if (!this.#heldAt || !this.#element) return;
    const corner = this.#corner;
    const [across, down] = [this.#heldAt.x - corner.x, this.#heldAt.y - corner.y];
    if (across === 0 && down === 0) return;
    const { x, y, k } = this.transform;
    this.#heldAt = corner;
    this.#isRefitDue = true;
    this.glides = false;
    this.#zoom.transform(this.#element, zoomIdentity.translate(x + across, y + down).scale(k));
  }

  #refitOnceFree(glides: boolean): void {
    this.#isRefitDue = true;
    if (this.#heldAt) this.#stayPut();
    else this.#refit(glides);
  }

  #settle(): void {
    this.#wanted = this.inView;
    this.glides = true;
  }

  #onSheet(x: number, y: number): Point {
    return { x: this.transform.invertX(x), y: this.transform.invertY(y) };
  }

  #refit(glides: boolean): void {
    this.#isRefitDue = false;
    const { width, height } = this.frame;
    const clear = { width, height: Math.max(height - this.#clearance, LEAST_SEEN) };
    const opening = { clear, tools: this.#tools };
    const whole = frameWhole(this.#whole, opening);
    // A phone keeps the table behind a tab, where it has no size.
    if (!this.#element || whole.scale <= 0) return;
    // Any edge can be pulled well into the frame, out from under what lies over the board.
    const [across, down] = [this.#whole.width * 0.75, this.#whole.height * 0.9];
    const most = Math.max(whole.scale * MOST_ZOOM, 1);
    this.#zoom.scaleExtent([whole.scale, most]).translateExtent([
      [-across, -down],
      [across, down],
    ]);

    const asked = this.#wanted && this.#centredOn(this.#wanted);
    const closer =
      asked || this.#insistsOnWhole ? null : closeUp(this.#pieces, this.#whole, opening);
    const { scale, origin } = asked ?? closer ?? whole;
    this.#isCloseUp = closer !== null;
    this.glides = glides;
    this.#zoom.transform(this.#element, zoomIdentity.translate(origin.x, origin.y).scale(scale));
  }

  #centredOn(area: Area): Framing {
    const scale = clamp(scaleToFit(area, this.frame), ...this.#zoom.scaleExtent());
    const x = this.frame.width / 2 - area.x * scale;
    const y = this.frame.height / 2 - area.y * scale;
    return { scale, origin: { x, y } };
  }
}

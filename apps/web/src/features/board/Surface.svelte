<!--
  The sheet under a camera. It reports what a pointer or the keyboard does there, and decides nothing.
  The sheet may spill past this frame, so whatever holds it must clip it.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import type { Camera } from './camera.svelte.ts';
  import { ARROWS, distance, type Point, type Size } from './sheet.ts';

  /** In pixels. */
  const TAP_SLIP = 8;
  const KEY_PAN = 60;
  const ZOOM_KEYS: Record<string, number> = { '+': 1.5, '=': 1.5, '-': 1 / 1.5 };
  const MIDDLE_BUTTON = 1;

  interface Props {
    camera: Camera;
    sheet: Size;
    /** One finger traces a line, as for a pen, and it takes two to pan. */
    traces: boolean;
    /** A press goes to the sheet, even over a piece. */
    aims: boolean;
    ontap: (at: Point) => void;
    ontrace: (at: Point, over: Element | null) => void;
    /** `isMeant` is false when the line turned out to be the start of a pinch. */
    onlift: (isMeant: boolean) => void;
    children: Snippet;
    /** Stands still over the sheet. */
    overlay: Snippet;
  }

  const { camera, sheet, traces, aims, ontap, ontrace, onlift, children, overlay }: Props =
    $props();
  const helpId = $props.id();

  let frame: HTMLElement | undefined = $state();
  let press: (Point & { pointer: number; traces: boolean }) | null = null;
  let wasAimedTap = false;

  const { k, x, y } = $derived(camera.transform);
  const [width, height] = $derived([sheet.width * k, sheet.height * k]);

  export function focus() {
    frame?.focus({ preventScroll: true });
  }

  function isOnPiece({ target }: Event): boolean {
    return !aims && target instanceof Element && target.closest('button') !== null;
  }

  function pans(event: Event): boolean {
    if (event instanceof WheelEvent) return true;
    const isFree = !traces && !isOnPiece(event);
    if (event instanceof MouseEvent) {
      return event.button === MIDDLE_BUTTON || (event.button === 0 && isFree);
    }
    return isFree || (event instanceof TouchEvent && event.touches.length > 1);
  }

  function trace(event: PointerEvent) {
    ontrace(camera.under(event), document.elementFromPoint(event.clientX, event.clientY));
  }

  function release(isMeant: boolean) {
    if (press?.traces) onlift(isMeant);
    press = null;
  }

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }) {
    wasAimedTap = false;
    if (!event.isPrimary) return release(false);
    if (event.button !== 0) return;
    camera.setHeld(true);
    if (isOnPiece(event)) return;
    press = { pointer: event.pointerId, x: event.clientX, y: event.clientY, traces };
    if (!traces) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    trace(event);
  }

  function onpointermove(event: PointerEvent) {
    if (press?.pointer !== event.pointerId) return;
    if (press.traces) trace(event);
    else if (distance(press, { x: event.clientX, y: event.clientY }) > TAP_SLIP) press = null;
  }

  function onpointerup(event: PointerEvent) {
    if (press?.pointer !== event.pointerId) return;
    wasAimedTap = aims && !press.traces;
    if (!press.traces) ontap(camera.under(event));
    release(true);
  }

  /** Otherwise Chromium takes a quick line for a fling, and spends the next tap on stopping it. */
  function keepTouches(element: HTMLElement) {
    return on(element, 'touchmove', (event) => event.preventDefault(), { passive: false });
  }

  /** A finger's click comes after it lifts, and would press whatever the tool has just put there. */
  function spendAimedTaps(element: HTMLElement) {
    return on(element, 'touchend', (event) => {
      if (wasAimedTap && event.cancelable) event.preventDefault();
    });
  }

  function useToolInTheMiddle() {
    if (!traces) return ontap(camera.middle);
    ontrace(camera.middle, null);
    onlift(true);
  }

  function onkeydown(event: KeyboardEvent) {
    const { key, target, currentTarget } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, factor] = [ARROWS[key], ZOOM_KEYS[key]];
    if (arrow) camera.panBy({ x: arrow.x * KEY_PAN, y: arrow.y * KEY_PAN });
    else if (factor) camera.zoomBy(factor);
    else if (key === '0') camera.showWhole();
    else if (key === 'Enter' && target === currentTarget) useToolInTheMiddle();
    else return;
    event.preventDefault();
    // Digits are also the keys of the hand.
    event.stopPropagation();
  }
</script>

<svelte:window
  onpointerup={() => camera.setHeld(false)}
  onpointercancel={() => camera.setHeld(false)}
/>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it takes the arrow keys, as an application does) -->
<div
  class={['frame', { aims }]}
  role="application"
  aria-label="Sheet"
  aria-describedby={helpId}
  tabindex="0"
  {onpointerdown}
  {onpointermove}
  {onpointerup}
  onpointercancel={() => release(false)}
  {onkeydown}
  bind:this={frame}
  {@attach keepTouches}
  {@attach spendAimedTaps}
  {@attach (element) => camera.attach(element, pans)}
>
  <div
    class={['sheet', { glides: camera.glides }]}
    hidden={camera.frame.width === 0}
    style:width="{width}px"
    style:height="{height}px"
    style:translate="{x - width / 2}px {y - height / 2}px"
  >
    {@render children()}
  </div>
  {@render overlay()}
  <span class="sights"></span>
  <p id={helpId} hidden>
    Arrow keys pan, plus and minus zoom, and 0 shows the whole sheet. Enter uses the chosen tool in
    the middle. Tab goes to the pieces, which the arrow keys move.
  </p>
</div>

<style>
  .frame {
    position: relative;
    flex: 1;
    min-width: 0;
    min-height: 0;
    outline: none;
    cursor: grab;
    isolation: isolate;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }

  .aims,
  .aims :global(button) {
    cursor: crosshair;
  }

  /* It has a layer of its own, so that a pan paints nothing. */
  .sheet {
    position: absolute;
    top: 0;
    left: 0;
    will-change: translate;
  }

  .glides {
    transition: 280ms ease-out;
    transition-property: translate, width, height;
  }

  /* For a keyboard: the ring says that the sheet has the focus, and the dot where Enter acts. */
  .frame:focus-visible .sights,
  .frame:focus-visible .sights::after {
    position: absolute;
    inset: 3px;
    border: 2px solid var(--text);
    border-radius: var(--radius);
    box-shadow: 0 0 0 2px var(--ground);
    content: '';
    pointer-events: none;
  }

  .frame:focus-visible .sights::after {
    inset: calc(50% - 0.4rem);
  }
</style>

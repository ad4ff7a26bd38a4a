<!-- A token or a card at its place on the sheet, which a drag or the arrow keys pick up. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { toasts } from '../../ui/toasts.svelte.ts';
  import type { Camera } from './camera.svelte.ts';
  import { ARROWS, distance, placeInWords, shareOf, type Point, type Size } from './sheet.ts';

  /** In pixels. */
  const TAP_SLIP = 5;
  /** In the sheet's units. */
  const STEP = 50;
  const STRIDE = 250;

  interface Props {
    id: string;
    name: string;
    at: Point;
    sheet: Size;
    camera: Camera;
    /** It is this person's to move, unless `whyNot` says otherwise for now. */
    isToken: boolean;
    isMine: boolean;
    whyNot: string | null;
    /** Whose hand it is in. */
    lifted: 'here' | 'elsewhere' | null;
    isSelected: boolean;
    /** A tool is in hand, so a pointer passes through. */
    isPassive: boolean;
    onhold: (at: Point) => void;
    ondrop: (isMeant: boolean) => void;
    onselect: () => void;
    children: Snippet;
  }

  const { id, name, at, sheet, camera, isMine, whyNot, lifted, isSelected, ...rest }: Props =
    $props();

  /** Where the pointer went down on the screen, and how far that is from the piece's centre. */
  let grip: { from: Point; offset: Point } | null = null;
  let wasDragged = false;

  const share = $derived(shareOf(sheet, at));

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }) {
    if (rest.isPassive || event.button !== 0 || !event.isPrimary) return;
    const { x, y } = camera.under(event);
    grip = { from: { x: event.clientX, y: event.clientY }, offset: { x: at.x - x, y: at.y - y } };
    wasDragged = false;
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function onpointermove(event: PointerEvent) {
    if (!grip || !event.isPrimary) return;
    wasDragged ||= distance(grip.from, { x: event.clientX, y: event.clientY }) > TAP_SLIP;
    if (!wasDragged) return;
    const { x, y } = camera.under(event);
    hold({ x: x + grip.offset.x, y: y + grip.offset.y });
  }

  function hold(to: Point) {
    if (!whyNot) return rest.onhold(to);
    toasts.say(whyNot);
    letGo(false);
  }

  function letGo(isMeant: boolean) {
    grip = null;
    if (lifted === 'here') rest.ondrop(isMeant);
  }

  function onclick({ detail }: MouseEvent) {
    const isByKey = detail === 0;
    if (isByKey || !(wasDragged || rest.isPassive)) rest.onselect();
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Escape') {
      if (lifted === 'here') event.preventDefault();
      letGo(false);
    }
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    const step = event.shiftKey ? STRIDE : STEP;
    hold({ x: at.x + arrow.x * step, y: at.y + arrow.y * step });
    camera.follow(at);
  }
</script>

<!-- A second finger means a pinch, even if the first came down on this piece. -->
<svelte:window onpointerdown={({ isPrimary }) => isPrimary || letGo(false)} />

{#if isMine}
  <!-- Without a tabindex, Safari gives a pressed button no focus for the arrow keys. -->
  <button
    type="button"
    tabindex="0"
    class={['piece', lifted, { isToken: rest.isToken }]}
    data-piece={id}
    aria-label={name}
    aria-expanded={isSelected}
    title={whyNot ?? placeInWords(sheet, at)}
    style:left="{share.x}%"
    style:top="{share.y}%"
    {onpointerdown}
    {onpointermove}
    onpointerup={() => letGo(true)}
    onpointercancel={() => letGo(false)}
    {onclick}
    {onkeydown}
    onkeyup={({ key }) => key in ARROWS && letGo(true)}
    onfocus={() => grip || camera.follow(at)}
    onblur={() => letGo(true)}
  >
    {@render rest.children()}
  </button>
{:else}
  <div
    class={['piece', lifted, { isToken: rest.isToken }]}
    data-piece={id}
    role="img"
    aria-label={name}
    title={placeInWords(sheet, at)}
    style:left="{share.x}%"
    style:top="{share.y}%"
  >
    {@render rest.children()}
  </div>
{/if}

<style>
  .piece {
    --layer: 0;

    position: absolute;
    display: grid;
    place-items: center;
    width: max-content;
    padding: 0;
    border: 0;
    border-radius: 0.9em;
    background: none;
    pointer-events: auto;
    translate: -50% -50%;
    transition:
      left 220ms ease-out,
      top 220ms ease-out,
      scale var(--quick);
  }

  /* Tokens lie above cards, and one's own above the others of its kind. */
  .isToken {
    --layer: 2;
  }

  div {
    z-index: var(--layer);
  }

  button {
    z-index: calc(var(--layer) + 1);
    min-width: 1.5rem;
    min-height: 1.5rem;
    cursor: move;
    touch-action: none;
  }

  /* Two tones, since either alone is lost on some picture. */
  button:focus-visible,
  [aria-expanded='true'] {
    z-index: 4;
    outline: 2px solid var(--paper-ink);
    outline-offset: 2px;
    box-shadow: 0 0 0 6px var(--paper);
  }

  .here,
  .elsewhere {
    z-index: 5;
    filter: drop-shadow(0 0.35em 0.3em rgb(0 0 0 / 40%));
    scale: 1.12;
  }

  .here {
    transition: scale var(--quick);
  }

  @media (pointer: coarse) {
    button {
      min-width: var(--target);
      min-height: var(--target);
    }
  }
</style>

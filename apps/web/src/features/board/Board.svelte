<!-- One board, with this person's tools. It follows one id, so give another board a new one. -->
<script lang="ts">
  import type { OpenBoard } from '@open-stakes/rules';
  import { untrack } from 'svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { keepFocus } from '../../ui/keep-focus.ts';
  import { HeldPicture } from '../pictures/held-picture.svelte.ts';
  import { Camera } from './camera.svelte.ts';
  import CardDialog from './CardDialog.svelte';
  import { Folding } from './folding.svelte.ts';
  import { LEAST_SEEN } from './framing.ts';
  import { Handling } from './handling.svelte.ts';
  import { flatten } from './ink.ts';
  import { LiveBoard } from './live-board.svelte.ts';
  import Notice from './Notice.svelte';
  import Paper from './Paper.svelte';
  import Pieces from './Pieces.svelte';
  import Pings from './Pings.svelte';
  import { extentOf, sheetFor, type Size } from './sheet.ts';
  import Surface from './Surface.svelte';
  import Tools from './Tools.svelte';

  /** In pixels. The tools stand in a column beside a board that is this wide and this tall. */
  const ROOMY = { width: 560, height: 200 };
  /** In pixels. With less of the sheet in view, a notice would hide its pieces. */
  const LEAST_FOR_NOTICE = 130;

  interface Props {
    open: OpenBoard;
    /** Nobody can press anything at this screen. */
    unattended?: boolean;
    /** The game needs this person's attention, so the tools are folded unless they are asked for. */
    busy?: boolean;
    /** In pixels: how much of the board's foot the stage's moment lies over. */
    covered?: number;
    onaside?: (() => void) | undefined;
  }

  const { open, unattended = false, busy = false, covered = 0, onaside }: Props = $props();
  const room = getRoom();

  const camera = new Camera();
  const board = new LiveBoard(
    room,
    untrack(() => open.id),
    (area) => camera.show(area),
  );
  const picture = new HeldPicture(room, () => open.picture);
  let shape = $state.raw<Size>();
  let surface = $state<ReturnType<typeof Surface>>();
  let box = $state({ width: 0, height: 0 });

  const drawn = $derived(sheetFor(picture.url ? shape : undefined));
  const pieces = $derived([...board.tokens, ...board.cards]);
  const extent = $derived(extentOf(drawn, pieces));
  const [width, height] = $derived([extent.width, extent.height]);
  /** Without its picture, the paper grows to hold what lay on that. */
  const sheet = $derived(picture.url ? drawn : { width, height });
  $effect(() => camera.cover({ width, height }));
  $effect(() => camera.watch(pieces));
  $effect(() => {
    // Nobody can pan a TV to a piece that was moved under the moment.
    if (unattended) void pieces;
    if (board.status !== 'loading' && camera.frame.height > 0) camera.keepClear(covered);
  });

  const handling = new Handling(room, board, {
    sheet: () => sheet,
    scale: () => camera.transform.k,
  });
  const folding = new Folding(room, handling, () => ({ box, covered, busy }));
  const { tool, line, cardAt } = $derived(handling);
  const wet = $derived(line.length > 0 ? [...board.wet, flatten(line)] : [...board.wet]);
  const roomy = $derived(box.width >= ROOMY.width && box.height >= ROOMY.height);

  // The button that asked for a spot has gone, and the keys that choose one are the sheet's.
  $effect(() => {
    if (tool === 'place') surface?.focus();
  });

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Escape') return;
    // A board that is being prepared lies in a dialog, which the same press would close.
    if (tool !== 'move' || handling.selected) event.preventDefault();
    handling.choose('move');
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (it only hears Escape from its controls) -->
<section
  class={{ roomy, takesStage: folding.takesStage }}
  aria-label="Board"
  aria-busy={board.status === 'loading'}
  tabindex="-1"
  bind:offsetWidth={box.width}
  bind:offsetHeight={box.height}
  {onkeydown}
  {@attach keepFocus}
>
  {#if !unattended}
    <Tools {open} {board} {handling} {camera} {sheet} {box} {roomy} {folding} {onaside} {covered} />
  {/if}
  <div class={['view', { buried: covered > 0 && box.height - covered < LEAST_SEEN }]}>
    <Surface
      bind:this={surface}
      {camera}
      {sheet}
      traces={tool === 'pen' || tool === 'eraser'}
      aims={tool !== 'move'}
      ontap={(at) => handling.tap(at)}
      ontrace={(at, over) => handling.trace(at, over)}
      onlift={(isMeant) => handling.lift(isMeant)}
    >
      <Paper
        {sheet}
        src={picture.url}
        strokes={board.strokes}
        {wet}
        pen={board.pen}
        onshape={(size) => (shape = size)}
      />
      <Pieces {board} {handling} {camera} {sheet} />
      {#snippet overlay()}<Pings {board} {camera} {sheet} />{/snippet}
    </Surface>
    {#if !unattended}
      <Notice
        {open}
        {board}
        {handling}
        {sheet}
        lacksPicture={picture.isUnavailable}
        isLow={box.height - covered < LEAST_FOR_NOTICE}
      />
    {/if}
  </div>
</section>

{#if cardAt}<CardDialog
    board={board.id}
    at={cardAt}
    onclose={() => (handling.cardAt = null)}
  />{/if}

<style>
  section {
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-height: 0;
    outline: none;
  }

  .roomy {
    flex-direction: row;
  }

  .view {
    position: relative;
    display: flex;
    flex: 1;
    min-width: 0;
    min-height: 0;
  }

  .buried {
    visibility: hidden;
  }
</style>

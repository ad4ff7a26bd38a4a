<!-- The board's bar. What a narrow one has no room for goes into its menu. -->
<script lang="ts">
  import ChevronsLeft from '@lucide/svelte/icons/chevrons-left';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Hand from '@lucide/svelte/icons/hand';
  import Lock from '@lucide/svelte/icons/lock';
  import PenLine from '@lucide/svelte/icons/pen-line';
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import Radio from '@lucide/svelte/icons/radio';
  import StickyNote from '@lucide/svelte/icons/sticky-note';
  import Theater from '@lucide/svelte/icons/theater';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { OpenBoard } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import type { Camera } from './camera.svelte.ts';
  import type { Folding } from './folding.svelte.ts';
  import type { GmDialog } from './GmDialogs.svelte';
  import type { Handling } from './handling.svelte.ts';
  import { inkOf } from './ink.ts';
  import type { LiveBoard } from './live-board.svelte.ts';
  import { freeSpot, type Size } from './sheet.ts';
  import Tool from './Tool.svelte';
  import ToolMenu from './ToolMenu.svelte';
  import ZoomTools from './ZoomTools.svelte';

  const TOOLS = [
    { tool: 'move', label: 'Move', icon: Hand },
    { tool: 'ping', label: 'Ping', icon: Radio },
    { tool: 'pen', label: 'Pen', icon: PenLine },
    { tool: 'card', label: 'Card', icon: StickyNote },
    { tool: 'eraser', label: 'Eraser', icon: Eraser },
  ] as const;
  const TOOL_PX = 48;
  const WHOLE_BAR_PX = 312;
  /** In pixels: how far floating tools stand from the board's edges. */
  const INSET = 4;

  interface Props {
    open: OpenBoard;
    board: LiveBoard;
    handling: Handling;
    camera: Camera;
    sheet: Size;
    box: Size;
    roomy: boolean;
    folding: Folding;
    /** In pixels: how much of the board's foot the moment lies over. */
    covered: number;
    onaside: (() => void) | undefined;
  }

  const { open, board, handling, camera, sheet, box, roomy, folding, covered, onaside }: Props =
    $props();
  const room = getRoom();

  let showsMenu = $state(false);
  let dialog = $state<GmDialog | null>(null);
  let barWidth = $state(0);
  let barHeight = $state(0);
  let tools: HTMLElement | undefined = $state();
  let menu: { close: () => void } | undefined = $state();

  const isNarrow = $derived(box.width < WHOLE_BAR_PX);
  const clear = $derived(box.height - covered);
  /** They would lie over the moment. A spectator's cannot fold, and would hide what is left of the sheet. */
  const isBuried = $derived(covered > 0 && clear < (room.actor ? barHeight : 2.5 * TOOL_PX));
  const unfolded = $derived(folding.isUnfolded);
  const floats = $derived(room.actor ? !unfolded : !roomy);
  const corner = $derived(floats && !isBuried ? barWidth + INSET : 0);
  $effect(() => camera.avoid({ width: corner, height: corner && barHeight + INSET }));

  function take(tool: (typeof TOOLS)[number]['tool']) {
    folding.unfold();
    handling.choose(tool);
  }

  function fold() {
    showsMenu = false;
    folding.fold();
  }

  function onchoose(needed: GmDialog | null) {
    menu?.close();
    dialog = needed;
  }
</script>

{#snippet undo(listed: boolean)}
  <Tool
    {listed}
    label="Take back my last mark"
    icon={Undo}
    data-repeats
    whyNot={board.whyNotUndo}
    onclick={() => board.undo()}
  />
{/snippet}

{#snippet forGms(acts: ('frequent' | 'rare')[], listed: boolean)}
  {#if room.isGm}
    <Lazy
      load={() => import('./GmTools.svelte')}
      props={{ open, board, camera, acts, listed, onchoose }}
    />
  {/if}
{/snippet}

<div
  class={['tools', { roomy, isBuried, floats }]}
  role="group"
  aria-label="Board tools"
  style:--ink={inkOf(board.pen)}
  style:--height="{Math.max(clear, 2.5 * TOOL_PX)}px"
  bind:this={tools}
>
  <div class="plate bar" bind:offsetWidth={barWidth} bind:offsetHeight={barHeight}>
    {#if !room.actor}
      <ZoomTools {camera} />
    {:else if unfolded}
      {#each TOOLS as { tool, label, icon } (tool)}
        <Tool
          {label}
          {icon}
          class={{ inked: tool === 'pen' }}
          aria-pressed={handling.tool === tool}
          whyNot={handling.whyNot(tool)}
          onclick={() => take(tool)}
        />
      {/each}
      {#if !isNarrow}{@render undo(false)}{/if}
      <Tool
        label="More for the board"
        icon={Ellipsis}
        aria-expanded={showsMenu}
        onclick={() => (showsMenu = !showsMenu)}
      />
    {:else}
      <Tool
        listed={roomy}
        label="Tools"
        aria-label="Tools for the board"
        icon={open.locked ? Lock : PencilRuler}
        onclick={() => folding.unfold()}
      />
    {/if}
  </div>
  {#if room.actor}
    <ToolMenu {tools} {roomy} {unfolded} bind:isOpen={showsMenu} bind:this={menu}>
      {#if isNarrow}{@render undo(true)}{/if}
      {#if !roomy}<ZoomTools {camera} listed />{/if}
      {@render forGms(roomy ? ['rare'] : ['frequent', 'rare'], true)}
      {#if onaside}<Tool listed label="Put aside" icon={Theater} onclick={onaside} />{/if}
      <Tool listed label="Fold the tools" icon={ChevronsLeft} onclick={fold} />
    </ToolMenu>
  {/if}
</div>
{#if room.actor && roomy && unfolded}
  <div
    class={['tools', 'roomy', 'far', { isBuried }]}
    role="group"
    aria-label="View of the board"
    style:--height="{Math.max(clear, 2.5 * TOOL_PX)}px"
  >
    <div class="plate bar"><ZoomTools {camera} />{@render forGms(['frequent'], false)}</div>
  </div>
{/if}
{#if dialog && room.isGm}
  {const spot = $derived(freeSpot(sheet, camera.middle, board.tokens))}
  <Lazy
    load={() => import('./GmDialogs.svelte')}
    props={{ dialog, board: board.id, spot, onclose: () => (dialog = null) }}
  />
{/if}

<style>
  .tools {
    position: relative;
    z-index: 3;
    display: flex;
    flex: none;
    justify-content: center;
    gap: 0.25rem;
    padding-top: 0.25rem;
    font-size: 1rem;
    pointer-events: none;
  }

  .plate {
    padding: 0;
    border-radius: var(--radius);
    pointer-events: auto;
  }

  .bar {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }

  .roomy {
    align-items: start;
    padding: 0.5rem 0.5rem 0;
  }

  .roomy .bar {
    --tool: 2.125rem;

    display: grid;
    grid-auto-flow: column;
    grid-template-rows: repeat(auto-fit, var(--tool));
    /* With a percentage, Chromium keeps the old width when the buttons take another column. */
    max-height: calc(var(--height) - 0.5rem);
  }

  .far {
    order: 1;
  }

  .floats {
    position: absolute;
    inset-inline-start: 0.25rem;
  }

  .bar :global(.button[aria-pressed='true']) {
    color: var(--text);
  }

  .bar :global(.inked::after) {
    position: absolute;
    inset: auto 0.2rem 0.2rem auto;
    width: 0.55rem;
    height: 0.55rem;
    border-radius: 50%;
    background: var(--ink);
    box-shadow: 0 0 0 1.5px var(--paper);
    content: '';
  }

  @media (pointer: coarse) {
    .roomy .bar {
      --tool: var(--target);
    }
  }

  .isBuried {
    visibility: hidden;
  }
</style>

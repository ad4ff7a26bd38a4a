<!-- The frame of a threat or a character. A GM may be able to select it, and then finds its marks on it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import { pipControlsOf } from '../controls.svelte.ts';

  interface Props {
    id: string;
    rank: 'upper' | 'lower';
    /** The name of the button that selects it, or null if there is nothing to select it for. */
    select: string | null;
    children: Snippet;
    marks?: Snippet | undefined;
  }

  const { id, rank, select, children, marks }: Props = $props();
  const controls = pipControlsOf(getRoom());

  const selected = $derived(select !== null && controls.selected === id);
</script>

<div class={['frame', rank, { selectable: select !== null }]}>
  {@render children()}
  {#if select !== null}
    <button
      type="button"
      aria-label={select}
      title={select}
      aria-expanded={selected}
      onclick={() => controls.toggle(id)}
    ></button>
  {/if}
</div>
{#if selected && marks}<div class={['plate', 'marks', rank]}>{@render marks()}</div>{/if}

<style>
  .frame {
    position: relative;
    display: grid;
    flex: 0 1 11em;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    container: card / inline-size;
  }

  .frame.upper {
    flex-basis: 16em;
  }

  .selectable {
    min-height: var(--target);
  }

  /* It lies above the tray's chips, which take taps from a little beyond their edges. */
  button {
    position: absolute;
    inset: 0;
    z-index: 2;
    padding: 0;
    border: 0;
    border-radius: 0.75em;
    background: none;
  }

  button:hover {
    box-shadow: 0 0 0 1px var(--text-soft);
  }

  button[aria-expanded='true'] {
    box-shadow:
      0 0 0 2px var(--text),
      0 0 0 4px var(--plate);
  }

  /* It is placed in the rank, so that a narrow card at either end keeps its marks on the stage.
     On a very low board they overlap their card. */
  .marks {
    --width: min(19rem, 100%);
    --offset: min(100%, 100cqh - var(--target) - 6px);

    position: absolute;
    left: clamp(0%, var(--middle) - var(--width) / 2, 100% - var(--width));
    z-index: 3;
    width: var(--width);
    padding: 2px;
    border-color: var(--text);
    background: var(--raised);
  }

  .marks.upper {
    top: var(--offset);
  }

  .marks.lower {
    bottom: var(--offset);
  }
</style>

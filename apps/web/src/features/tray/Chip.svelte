<!-- One thing in the tray. It is a button if there is something to do with it. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  const { children, onclick, ...button }: HTMLButtonAttributes = $props();
</script>

{#if onclick}
  <button type="button" class="chip" {...button} {onclick}>
    <span class="plate">{@render children?.()}</span>
  </button>
{:else}
  <span class="chip"><span class="plate">{@render children?.()}</span></span>
{/if}

<style>
  .chip {
    position: relative;
    display: flex;
    align-items: center;
    width: 100%;
    min-width: 0;
    padding: 0;
    border: 0;
    background: none;
  }

  .plate {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 0.35em;
    min-width: 0;
    height: 2.3em;
    padding: 0 clamp(0.35em, 1.2cqw, 0.7em);
    white-space: nowrap;
  }

  button:hover .plate {
    border-color: var(--line-strong);
  }

  /* A finger gets its full target, without the tray taking that much of the stage. */
  @media (pointer: coarse) {
    button.chip {
      min-width: var(--target);
      height: var(--target);
      margin-block: calc((2.3em - var(--target)) / 2);
    }
  }
</style>

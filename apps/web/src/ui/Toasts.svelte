<script lang="ts">
  import { isolateNames } from '@open-stakes/rules';
  import { onMount } from 'svelte';
  import { toasts } from './toasts.svelte.ts';

  /** It takes a row where it stands in the page, so that it covers nothing. */
  const { inPlace = false }: { inPlace?: boolean } = $props();

  const outlet = Symbol('toast outlet');
  onMount(() => toasts.openOutlet(outlet));
</script>

{#if toasts.message !== null && toasts.outlets.at(-1) === outlet}
  <p class={['typed', { inPlace }]} role="alert">{isolateNames(toasts.message)}</p>
{/if}

<style>
  p {
    position: fixed;
    inset: 4rem var(--space-4) auto;
    z-index: 10;
    width: fit-content;
    max-width: 30rem;
    margin-inline: auto;
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius);
    background: var(--text);
    box-shadow: var(--shadow);
    color: var(--ground);
    font-size: var(--text-sm);
    font-weight: 550;
    pointer-events: none;
  }

  .inPlace {
    position: static;
    width: auto;
    max-width: none;
    padding: var(--space-1) var(--space-3);
    border-radius: 0;
    box-shadow: none;
    line-height: 1.2;
    text-align: center;
  }

  @media (height < 26rem) {
    .inPlace {
      padding-block: 2px;
      font-size: var(--text-xs);
    }
  }

  /* With a phone's keyboard up no row can be spared, so it lies over the tabs, clear of Pause. */
  @media (height < 26rem) and (width < 34rem) {
    :global(header) ~ .inPlace {
      position: fixed;
      inset: 0 9.5rem auto 0;
      display: grid;
      align-content: center;
      min-height: var(--target);
      padding: 0 var(--space-1);
      line-height: 1.1;
    }
  }

  /* A wide top bar can spare the room's title, and then nothing moves under the pointer. */
  @media (width >= 70rem) {
    :global(header) ~ .inPlace {
      position: fixed;
      inset: var(--space-1) auto auto var(--space-2);
      display: grid;
      align-content: center;
      max-width: calc(100vw - 44rem);
      min-height: calc(var(--target) - 2 * var(--space-1));
      padding-block: 0;
      border-radius: var(--radius);
    }
  }
</style>

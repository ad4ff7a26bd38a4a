<script lang="ts">
  import { isolateNames } from '@open-stakes/rules';
  import { onMount } from 'svelte';
  import { toasts } from './toasts.svelte.ts';

  /** It hangs from where it stands in the page, so that it covers nothing above it. */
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
    top: auto;
    margin-top: var(--space-2);
  }
</style>

<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import Skull from '@lucide/svelte/icons/skull';
  import type { Danger } from '@open-stakes/rules';
  import Track from './Track.svelte';

  interface Props {
    dangers: Danger[];
    /** While no threat is up, the dangers have the stage to themselves. */
    prominent?: boolean;
  }

  const { dangers, prominent = false }: Props = $props();
</script>

{#if dangers.length > 0}
  <ul class={['bare-list', { prominent }]} aria-label="Dangers">
    {#each dangers as danger (danger.id)}
      {const { name, defeated } = $derived(danger)}
      {const Icon = $derived(defeated ? Skull : Flame)}
      <li class={{ defeated }}>
        <Icon size={14} aria-hidden="true" />
        <bdi>{name}</bdi>
        <Track {danger} />
        {#if defeated}<span class="visually-hidden">, defeated</span>{/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-1) var(--space-3);
    color: var(--text-soft);
    font-size: var(--text-xs);
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  .prominent {
    color: var(--text);
    font: 500 var(--text-sm) / 1.25 var(--font-display);
  }

  .prominent li:not(.defeated) > :global(svg) {
    color: var(--bad);
  }

  .defeated {
    color: var(--text-soft);
    text-decoration: line-through;
  }

  @container stage (width > 34rem) {
    .prominent {
      flex-direction: column;
      gap: 0.375rem;
      font-size: var(--text-md);
    }

    .prominent li {
      gap: var(--space-2);
      min-height: 2.5rem;
      padding: var(--space-1) var(--space-3);
      border: 1px solid color-mix(in srgb, var(--bad) 22%, transparent);
      border-radius: var(--radius);
      background: color-mix(in srgb, var(--sunken) 75%, transparent);
    }
  }
</style>

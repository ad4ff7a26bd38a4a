<!-- The Stakes as they are rolled. They land where the open call will hold them. -->
<script lang="ts">
  import type { Sides, StakesShown } from '@open-stakes/rules';
  import Called from './Called.svelte';
  import type { Cast } from './cast.ts';
  import Duel from './Duel.svelte';
  import Opposition from './Opposition.svelte';

  interface Props {
    cast: Cast;
    stakes: StakesShown;
    sides: Sides;
    tumbling: boolean;
    slim: boolean;
    small: boolean;
  }

  const { cast, stakes, sides: facing, tumbling, slim, small }: Props = $props();
  const { called, opponent, reason } = $derived(facing);
</script>

<Duel {slim} {small} alone={called.length === 0}>
  {#snippet sides()}
    {#if called.length > 0 && !slim}<Called {cast} people={called} />{/if}
    <Opposition {cast} {stakes} {opponent} {tumbling} {slim} alone={called.length === 0} />
  {/snippet}
  {#if reason}<p class="display typed reason">{reason}</p>{/if}
  <p class="display prompt">The die is cast…</p>
</Duel>

<style>
  .reason {
    color: var(--text-soft);
    font-style: italic;
  }

  .prompt {
    font-size: var(--voice);
  }
</style>

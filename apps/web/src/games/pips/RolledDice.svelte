<script lang="ts">
  import type { PipRoll } from '@open-stakes/rules';
  import PipDie from '../../ui/dice/PipDie.svelte';

  interface Props {
    /** Null draws the three dice before they are rolled. */
    roll: PipRoll | null;
    size: string;
    tumbling?: boolean;
  }

  const { roll, size, tumbling = false }: Props = $props();
</script>

<span style:--size={size}>
  {#each roll?.white ?? [null, null] as face, index (index)}<PipDie
      {face}
      {size}
      {tumbling}
    />{/each}
  <PipDie red face={roll?.red ?? null} {size} {tumbling} />
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    gap: calc(var(--size) / 10);
  }
</style>

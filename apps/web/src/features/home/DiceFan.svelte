<script lang="ts">
  import Die from '../../ui/dice/Die.svelte';

  const DICE = [
    { sides: 4, color: 'var(--chaos)', tilt: -16 },
    { sides: 6, color: 'var(--violence)', tilt: -8 },
    { sides: 8, color: 'var(--patience)', tilt: 0 },
    { sides: 10, color: 'var(--words)', tilt: 8 },
    { sides: 12, color: 'var(--absence)', tilt: 16 },
  ];
</script>

<div aria-hidden="true">
  {#each DICE as { sides, color, tilt }, index (sides)}
    <span
      style:rotate="{tilt}deg"
      style:translate="0 {Math.abs(tilt) ** 2 / 14}px"
      style:--tumble-time="{600 + index * 90}ms"
    >
      <Die {sides} face={sides} {color} size="clamp(2.75rem, 11vw, 4.25rem)" tumbling />
    </span>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: var(--space-2);
    margin-bottom: var(--space-3);
  }
</style>

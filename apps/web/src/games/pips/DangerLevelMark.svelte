<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import { DANGER_LEVEL_NAMES, DANGER_LEVELS, type DangerLevel } from '@open-stakes/rules';

  const { level }: { level: DangerLevel } = $props();
</script>

<span class="level">
  <span class="flames" aria-hidden="true">
    {#each DANGER_LEVELS as rung (rung)}
      <Flame
        size={14}
        fill={rung <= level ? 'currentColor' : 'none'}
        opacity={rung <= level ? 1 : 0.35}
      />
    {/each}
  </span>
  <span>
    <abbr title="Danger Level">DL</abbr>
    {level} <span class="name">· {DANGER_LEVEL_NAMES[level]}</span>
  </span>
</span>

<style>
  .level,
  .flames {
    display: inline-flex;
    align-items: center;
  }

  .level {
    gap: var(--space-1);
    color: var(--bad);
    font-size: var(--text-xs);
    font-weight: 600;
    white-space: nowrap;
  }

  abbr {
    text-decoration: none;
  }

  @container stage (width < 30rem) {
    .name {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>

<script lang="ts">
  import type { PipsShown } from '@open-stakes/rules';
  import { PHASE_NAMES } from '../../features/audience/phases.ts';

  const MOST_THREATS = 4;

  const { pips }: { pips: PipsShown } = $props();
  const { round, dangerLevel, phase, threats } = $derived(pips);
</script>

<div>
  <p class="eyebrow">Danger Level {dangerLevel}{round ? ` · Round ${round}` : ''}</p>
  <p class="display phase">{PHASE_NAMES[phase]}</p>
</div>
{#each threats.slice(-MOST_THREATS) as { id, danger, target, mark } (id)}
  <p class="threat">
    <bdi>{danger}</bdi>
    {#if target}against <bdi>{target.name}</bdi>{/if}
    {#if mark}<strong>· {mark}</strong>{/if}
  </p>
{/each}

<style>
  .phase {
    color: var(--gold);
    font-size: var(--text-lg);
  }

  .threat {
    padding-inline-start: var(--space-2);
    border-inline-start: 0.2rem solid var(--bad);
    line-height: 1.3;
  }
</style>

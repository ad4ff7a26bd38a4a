<script lang="ts">
  import { SAMPLE_PIP_SCENES } from '@open-stakes/rules';
  import DangerLevelMark from '../../games/pips/DangerLevelMark.svelte';
  import CommandButton from '../../room/CommandButton.svelte';

  const { onstarted }: { onstarted: () => void } = $props();
</script>

<div class="stack samples">
  {#each SAMPLE_PIP_SCENES as plan (plan.title)}
    <CommandButton wide command={{ type: 'scene.start', plan }} ondone={onstarted}>
      <span class="row sample">
        <span class="display">{plan.title}</span>
        <DangerLevelMark level={plan.dangerLevel} />
        <span class="hint">{plan.dangers.map(({ name }) => name).join(' · ')}</span>
      </span>
    </CommandButton>
  {/each}
  <p class="hint">Adapted from the scenes in Florian Kalenda's One Action per Pip.</p>
</div>

<style>
  .samples {
    gap: var(--space-2);
  }

  .sample {
    flex: 1;
    justify-content: space-between;
    gap: var(--space-1) var(--space-2);
    padding-block: var(--space-1);
    text-align: start;
  }

  .display {
    font-size: var(--text-md);
    font-weight: 600;
  }

  .hint {
    width: 100%;
    font-size: var(--text-xs);
    font-weight: 400;
  }
</style>

<script lang="ts">
  import { dangersOf, npcsInOrder, type CastScene } from '@open-stakes/rules';
  import Badge from '../../../ui/Badge.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Picture from '../../pictures/Picture.svelte';
  import DangerLevelMark from '../../../games/pips/DangerLevelMark.svelte';
  import RichText from '../../../ui/text/RichText.svelte';

  const { scene, onclose }: { scene: CastScene; onclose: () => void } = $props();

  const { plan, cast = [] } = $derived(scene);
  const onStage = $derived(npcsInOrder({ plan, cast: cast.filter(({ hidden }) => !hidden) }));

  const isPips = $derived(plan.game === 'pips');
  const dangers = $derived(isPips ? dangersOf(scene).filter(({ hidden }) => !hidden) : []);
</script>

<Dialog title="What players will see" {onclose}>
  <div class="stack scene">
    {#if plan.picture}<Picture image={plan.picture} alt="The scene" />{/if}
    <h3 class="typed">{plan.title}</h3>
    <p class="row hint">
      {#if isPips}
        <DangerLevelMark level={plan.dangerLevel} /><bdi>{plan.timeframe}</bdi>
      {:else}
        <Badge color="var(--gold)">Stakes d{plan.stakes}</Badge>
      {/if}
    </p>
    {#if plan.readAloud}<div class="display read-aloud">
        <RichText kind="long" text={plan.readAloud} />
      </div>{/if}
    <p class="row">
      {#each dangers as { name }, index (index)}
        <Badge color="var(--bad)"><bdi>{name}</bdi></Badge>
      {/each}
      {#each onStage as { name }, index (index)}<Badge><bdi>{name}</bdi></Badge>{/each}
    </p>
  </div>
  <p class="hint">
    Secret notes, NPCs off stage, hidden dangers and the limits of dangers stay with the GMs.
  </p>
</Dialog>

<style>
  .scene {
    padding: var(--space-4);
    border-radius: var(--radius);
    background: radial-gradient(70% 65% at 50% 42%, var(--glow), transparent) var(--ground);
    text-align: center;
  }

  h3 {
    font-size: var(--text-xl);
  }

  .row {
    justify-content: center;
  }

  .read-aloud {
    --emphasis: normal;

    font-style: italic;
    line-height: 1.45;
  }
</style>

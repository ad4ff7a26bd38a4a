<!-- Any entry that has no look of its own on the stage: its dice, and its words. -->
<script lang="ts">
  import { diceShown, wordsFor, type FeedEntry } from '@open-stakes/rules';
  import Die from '../../ui/dice/Die.svelte';
  import Picture from '../pictures/Picture.svelte';
  import FormulaDice from '../talk/FormulaDice.svelte';

  const FEW_DICE = 6;

  const { entry, tumbling }: { entry: FeedEntry; tumbling: boolean } = $props();

  const body = $derived(entry.body);
  const dice = $derived(diceShown(body));
  const size = $derived(dice.length > FEW_DICE ? '1.4em' : '2.8em');
  const { headline, details = [] } = $derived(wordsFor(entry));
</script>

<div class="told">
  {#if body.kind === 'talk.roll'}
    <FormulaDice roll={body} {size} {tumbling} />
  {:else if dice.length > 0}
    <div class="row">
      {#each dice as die, index (index)}<Die {...die} {size} {tumbling} />{/each}
    </div>
  {:else if 'picture' in body && body.picture && !body.kind.startsWith('scene.')}
    <Picture image={body.picture} alt={body.title || 'A picture'} />
  {/if}
  <div class={{ tumbling }}>
    <p class="typed">{headline}</p>
    {#if body.kind !== 'talk.roll'}
      {#each details as detail, index (index)}<p class="typed detail">{detail}</p>{/each}
    {/if}
  </div>
</div>

<style>
  .told {
    --picture-height: 40cqh;
    --picture-fit: contain;

    display: grid;
    justify-items: center;
    gap: 0.3em;
    text-align: center;
  }

  .detail {
    color: var(--text-soft);
    font-size: max(0.75rem, 0.8em);
  }

  .tumbling {
    visibility: hidden;
  }
</style>

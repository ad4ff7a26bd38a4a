<!-- One moment: why it is remembered, who was in it, and its sentence. Its font size scales it. -->
<script lang="ts">
  import type { PreviousMoment } from '@open-stakes/protocol';
  import { helpIn, listOf, reasonFor, type Highlight } from '@open-stakes/rules';
  import Die from '../../ui/dice/Die.svelte';
  import { colorOf } from '../../games/tic/look.ts';
  import Tale from '../chronicle/Tale.svelte';
  import EntryFace from '../pictures/EntryFace.svelte';
  import Portrait from '../pictures/Portrait.svelte';

  const { moment, live = false }: { moment: PreviousMoment; live?: boolean } = $props();

  const CAPTIONS: Record<Highlight, string> = {
    commitment: 'Everything on one roll',
    'long-odds': 'Against the odds',
    fumble: 'It all went wrong',
    death: 'A death',
    defeat: 'A defeat',
    debt: 'A debt',
  };

  const { entry, title } = $derived(moment);
  const body = $derived(entry.body);
  const caption = $derived.by(() => {
    const reason = reasonFor(entry);
    if (reason !== 'starred') return reason && CAPTIONS[reason];
    return `★ Starred by ${listOf(entry.stars?.map(({ name }) => name) ?? [])}`;
  });
  const character = $derived.by(() => {
    if ('who' in body) return body.who;
    if ('speaker' in body) return body.speaker;
    return 'character' in body && body.character && body.name
      ? { id: body.character, name: body.name }
      : null;
  });
</script>

<div class={['moment', { live }]}>
  <p class="caption">
    {#if caption}<span class="reason">{caption}</span>{/if}
    {#if title}<bdi>{title}</bdi>{/if}
  </p>
  {#if 'portrait' in body && body.portrait}
    <div class="faces"><EntryFace {entry} /></div>
  {:else if character}
    <div class="faces">
      <Portrait {character} />
      {#if body.kind === 'tic.roll'}
        <Die {...body.dice[0]} color={colorOf(body.choice)} size="2.6em" tumbling={live} />
        {#if helpIn(body) > 0}<b>+{helpIn(body)}</b>{/if}
        <span class="against">against</span>
        <Die {...body.against} gold size="2.6em" />
      {/if}
    </div>
  {/if}
  <div class="tale"><Tale {entry} pictures={false} /></div>
</div>

<style>
  .moment {
    --portrait-size: 2.8em;

    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    font-family: var(--font-display);
    line-height: 1.3;
    text-align: center;
  }

  .caption {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1em;
    color: var(--text-soft);
    font: 600 max(var(--text-xs), 0.5em) / 1.4 var(--font-plain);
    letter-spacing: 0.08em;
    overflow-wrap: anywhere;
    text-transform: uppercase;
  }

  .reason {
    color: var(--gold);
  }

  .faces {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
  }

  .against {
    color: var(--text-soft);
    font-size: 0.75em;
  }

  .tale {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    text-wrap: balance;
  }

  .tale :global(p) {
    text-align: center;
  }

  /* On a crowded slide, the sentence matters more than where it was said. */
  :global([data-squeeze~='frame']) .moment {
    gap: 0.3em;
  }

  :global([data-squeeze~='frame']) .caption bdi {
    display: none;
  }

  /* The sentence follows the die, as it did at the table. */
  .live .tale {
    animation: tell 700ms 500ms ease-out backwards;
  }

  @keyframes tell {
    from {
      opacity: 0;
      translate: 0 0.4em;
    }
  }
</style>

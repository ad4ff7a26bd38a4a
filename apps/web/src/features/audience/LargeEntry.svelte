<!-- One feed entry, drawn large. Its font size scales it. -->
<script lang="ts">
  import { proseOf, wordsFor, type FeedEntry, type RollShown } from '@open-stakes/rules';
  import Picture from '../pictures/Picture.svelte';
  import EntryFace from '../pictures/EntryFace.svelte';
  import Headline from './Headline.svelte';
  import LargeDice from './LargeDice.svelte';
  import LargeRoll from './LargeRoll.svelte';
  import RichText from '../../ui/text/RichText.svelte';

  interface Props {
    entry: FeedEntry;
    /** The roll that the entry made or ruled on, as it now stands. */
    roll: RollShown | null;
    /** The dice are in the air, so the words that would spoil them wait. */
    tumbling?: boolean;
    /** Leaves out the details. */
    brief?: boolean;
  }

  const { entry, roll, tumbling = false, brief = false }: Props = $props();

  const LONG_HEADLINE = 120;

  const body = $derived(entry.body);
  const prose = $derived(proseOf(body));
  const { headline, details: told = [] } = $derived(wordsFor(entry));
  // A roll draws what came of it by itself.
  const details = $derived(told.filter((detail) => detail !== roll?.result));
</script>

<div class={['entry', { tumbling }]}>
  {#if roll}
    <LargeRoll {roll} {tumbling} />
    {#if roll.id !== entry.id}<Headline {entry} />{/if}
  {:else}
    <LargeDice {body} {tumbling} />
    <EntryFace {entry} />
    {#if 'picture' in body && body.picture}
      <Picture image={body.picture} alt={body.title || 'A picture of the scene'} />
    {/if}
    <div
      class={[
        'headline display result',
        { title: body.kind === 'scene.started', long: headline.length > LONG_HEADLINE },
      ]}
    >
      <Headline {entry} />
    </div>
  {/if}
  {#if !brief && details.length > 0}
    <div class="details result">
      {#if prose}<RichText
          kind="long"
          text={prose}
        />{:else}{#each details as detail, index (index)}<p class="typed">{detail}</p>{/each}{/if}
    </div>
  {/if}
</div>

<style>
  .entry {
    --picture-height: 14em;
    --picture-fit: contain;
    --portrait-size: 7rem;

    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.6em;
    text-align: center;
  }

  .entry > :global(button),
  .entry > :global(button img) {
    width: auto;
    max-width: 100%;
  }

  .entry > :global(button) {
    box-shadow: var(--shadow);
  }

  .headline {
    max-width: 100%;
    font-size: 1.6em;
    font-weight: 500;
    text-wrap: balance;
  }

  .title {
    font-size: 2.4em;
    font-weight: 600;
  }

  .long {
    font-size: 1.15em;
    font-weight: 400;
    line-height: 1.45;
  }

  .details {
    max-width: min(36em, 100%);
    color: var(--text-soft);
    text-wrap: pretty;
  }

  .tumbling .result {
    visibility: hidden;
  }
</style>

<script lang="ts">
  import { wordsFor, type BodyIn, type FeedEntry } from '@open-stakes/rules';
  import PanelButton from '../../screens/shell/PanelButton.svelte';
  import Message from './Message.svelte';
  import RollCard from './RollCard.svelte';

  const { entry, body }: { entry: FeedEntry; body: BodyIn<'talk'> } = $props();
</script>

{#if 'text' in body}
  <Message {entry} {body} />
{:else if body.kind === 'talk.roll'}
  <RollCard roll={body} by={entry.by?.name ?? ''} />
{:else}
  <div class="row">
    <p class={['hint', { paused: body.kind === 'talk.paused' }]}>{wordsFor(entry).headline}</p>
    {#if body.kind === 'talk.boundary'}<PanelButton panel="lines" small />{/if}
  </div>
{/if}

<style>
  .row {
    justify-content: space-between;
    row-gap: 0;
  }

  .paused {
    color: var(--caution);
    font-weight: 600;
  }
</style>

<script lang="ts">
  import HeartHandshake from '@lucide/svelte/icons/heart-handshake';
  import { tellEntry, type BodyIn, type FeedEntry } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Message from './Message.svelte';
  import RollCard from './RollCard.svelte';

  interface Props {
    entry: FeedEntry;
    body: BodyIn<'talk'>;
    continues: boolean;
  }

  const { entry, body, continues }: Props = $props();
  const room = getRoom();
</script>

{#if 'text' in body}
  <Message {entry} {body} {continues} />
{:else if body.kind === 'talk.roll'}
  <RollCard roll={body} by={entry.by?.name ?? ''} at={entry.at} />
{:else}
  <div class="row">
    <p class={['hint', { paused: body.kind === 'talk.paused' }]}>{tellEntry(entry).headline}</p>
    {#if body.kind === 'talk.boundary' && room.actor}
      <Button small variant="quiet" icon={HeartHandshake} onclick={() => (room.panel = 'lines')}>
        Lines and veils
      </Button>
    {/if}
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

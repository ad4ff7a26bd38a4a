<script lang="ts">
  import { creditGm, listOf, type FeedEntry, type MessageBody } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import RichText from '../../ui/text/RichText.svelte';
  import Time from '../../ui/Time.svelte';
  import { fullTime } from '../../ui/times.ts';

  interface Props {
    entry: FeedEntry;
    body: MessageBody;
    /** The entry before it is in the same voice, and shows the name and the time for both. */
    continues: boolean;
  }

  const { entry, body, continues }: Props = $props();
  const room = getRoom();

  const gm = $derived(creditGm(entry.by));
  const speaker = $derived('speaker' in body ? body.speaker : null);
  const name = $derived(speaker?.name ?? entry.by?.name ?? '');
</script>

<div class={body.kind.replace('talk.', '')}>
  {#if body.kind === 'talk.emote'}
    <div class="words"><RichText kind="chat" lead={name} text={body.text} /></div>
    <p class="byline">
      {#if speaker?.byGm}played by {gm.object} ·{/if}
      <Time at={entry.at} />
    </p>
  {:else}
    <div class={['byline', { 'visually-hidden': continues }]}>
      {#if body.kind !== 'talk.narration'}<b><bdi>{name}</bdi></b>{/if}
      {#if body.kind === 'talk.whisper'}
        {const hearers = $derived(body.to.map((to) => (to.seat === room.seat ? 'you' : to.name)))}
        whispers to <bdi>{listOf(hearers)}</bdi> ·
      {:else if speaker?.byGm}
        played by {gm.object} ·
      {/if}
      <Time at={entry.at} />
    </div>
    <div class="words"><RichText kind="chat" text={body.text} /></div>
  {/if}
  {#if entry.editedAt}<p class="byline" title={fullTime(entry.editedAt)}>(edited)</p>{/if}
</div>

<style>
  .byline {
    color: var(--text-soft);
    font-size: var(--text-xs);
  }

  :is(.speech, .message) b {
    margin-inline-end: var(--space-1);
  }

  b {
    font-weight: 600;
  }

  .words {
    font: 1.0625rem / 1.4 var(--font-display);
  }

  :is(.message, .whisper) .words {
    font: 0.9375rem / 1.45 var(--font-plain);
  }

  .speech b {
    color: var(--text);
    letter-spacing: 0.07em;
    text-transform: uppercase;
  }

  .emote .words {
    color: var(--text-soft);
    font-size: var(--text-md);
  }

  /* Narration has no face, so it takes the margin too, like a stage direction. */
  .narration {
    margin-inline-start: calc(-1 * var(--gutter));
  }

  .narration .words {
    --emphasis: normal;

    font-style: italic;
  }

  .whisper .byline {
    color: var(--chaos);
  }
</style>

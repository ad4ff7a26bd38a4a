<script lang="ts">
  import { creditGm, listOf, type FeedEntry, type MessageBody } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import RichText from '../../ui/text/RichText.svelte';
  import MessageTools from './MessageTools.svelte';

  interface Props {
    entry: FeedEntry;
    body: MessageBody;
  }

  const { entry, body }: Props = $props();
  const room = getRoom();

  const author = $derived(entry.by?.name ?? '');
  const gm = $derived(creditGm(entry.by));
  const speaker = $derived('speaker' in body ? body.speaker : null);
  const name = $derived(speaker?.name ?? author);
  const said = $derived(new Date(entry.at));

  function shortTime(time: Date): string {
    const today = time.toDateString() === new Date().toDateString();
    const day = today ? {} : ({ day: 'numeric', month: 'short' } as const);
    return time.toLocaleString([], { ...day, hour: 'numeric', minute: '2-digit' });
  }
</script>

<div class={body.kind.replace('talk.', '')}>
  <MessageTools {entry} text={body.text} />
  {#if body.kind === 'talk.emote'}
    <RichText kind="chat" lead={name} text={body.text} />
    {#if speaker?.byGm}<p class="byline">played by {gm.object}</p>{/if}
  {:else if body.kind === 'talk.narration'}
    <RichText kind="chat" text={body.text} />
  {:else}
    <p class="byline">
      <b><bdi>{name}</bdi></b>
      {#if body.kind === 'talk.whisper'}
        {const hearers = $derived(body.to.map((to) => (to.seat === room.seat ? 'you' : to.name)))}
        whispers to <bdi>{listOf(hearers)}</bdi>
      {:else if speaker?.byGm}
        played by {gm.object}
      {/if}
      <time datetime={said.toISOString()}>{shortTime(said)}</time>
    </p>
    <RichText kind="chat" text={body.text} />
  {/if}
  {#if entry.editedAt}
    <p class="byline" title={new Date(entry.editedAt).toLocaleString()}>(edited)</p>
  {/if}
</div>

<style>
  div {
    display: flow-root;
  }

  .byline {
    color: var(--text-soft);
    font: var(--text-xs) / 1.5 var(--font-plain);
  }

  b {
    font-size: var(--text-sm);
    font-weight: 600;
  }

  time {
    margin-inline-start: var(--space-1);
    white-space: nowrap;
  }

  .message,
  .whisper {
    font-size: 0.9375rem;
  }

  .speech,
  .emote,
  .narration {
    font: 1.0625rem / 1.4 var(--font-display);
  }

  .speech {
    padding-inline-start: var(--space-3);
    border-inline-start: 2px solid var(--line-strong);
  }

  .speech b {
    color: var(--text);
    font-family: var(--font-display);
  }

  .emote {
    color: var(--text-soft);
  }

  .narration {
    padding: var(--space-3) var(--space-1);
    border-block: 1px solid var(--line);
    background: radial-gradient(closest-side, var(--glow), transparent);
  }

  .whisper {
    padding: var(--space-2) var(--space-3);
    border: 1px dashed var(--chaos);
    border-radius: var(--radius);
  }

  .whisper .byline {
    color: var(--chaos);
  }

  @media (hover: hover) {
    div:not(:hover, :focus-within) > :global(.message-tools) {
      opacity: 0;
    }
  }
</style>

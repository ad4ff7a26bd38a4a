<!-- The story's latest words, with the face of whoever speaks them. -->
<script lang="ts">
  import { isMessage, type LineShown } from '@open-stakes/rules';
  import RichText from '../../ui/text/RichText.svelte';
  import { turnPages } from '../../ui/turn-pages.ts';
  import Portrait from '../pictures/Portrait.svelte';
  import ToldEntry from './ToldEntry.svelte';

  const LONG_TEXT = 220;

  interface Props {
    line: LineShown;
    /** Dice or a pip round have the stage, and it is only a caption to them. */
    slim: boolean;
    /** There may be nobody to scroll it, as on a TV. */
    unattended?: boolean;
  }

  const { line, slim, unattended = false }: Props = $props();

  const entry = $derived(line.kind === 'entry' ? line.entry : null);
  const message = $derived(entry && isMessage(entry.body) ? entry.body : null);
  const text = $derived(line.kind === 'read-aloud' ? line.text : (message?.text ?? ''));
  const speaker = $derived(message && 'speaker' in message ? message.speaker : null);
  const narrated = $derived(!entry || message?.kind === 'talk.narration');
  const name = $derived(narrated ? '' : (speaker?.name ?? entry?.by?.name ?? ''));
  const told = $derived(entry !== null && !message);
  const emoted = $derived(message?.kind === 'talk.emote');
  const named = $derived(message !== null && name !== '' && !emoted);
  const long = $derived(text.length > LONG_TEXT);
</script>

<article class={['plate', { slim, told, narrated, named, long, cancelled: entry?.mark }]}>
  {#if speaker}
    <Portrait
      character={speaker}
      portrait={message && 'portrait' in message ? message.portrait : undefined}
      plain
    />
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="words" tabindex="0" {@attach unattended && turnPages}>
    {#if line.kind === 'entry' && !message}
      <ToldEntry entry={line.entry} tumbling={line.tumbling} />
    {:else}
      {#if named}<p class="speaker"><bdi>{name}</bdi></p>{/if}
      <RichText kind={entry ? 'chat' : 'long'} {text} lead={emoted ? name : ''} />
    {/if}
  </div>
</article>

<style>
  article {
    --portrait-size: clamp(2.6em, min(34cqh, 18cqw), 7em);
    --rim: clamp(0.4em, 3cqh, 0.9em);

    display: flex;
    flex: 0 1 auto;
    align-items: center;
    align-self: center;
    gap: clamp(0.6em, 2cqw, 1.1em);
    max-width: min(100%, 46em);
    min-height: 2.6em;
    padding: var(--rim) clamp(0.7em, 2.5cqw, 1.4em);
    animation: speak 400ms ease-out;
  }

  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    align-self: stretch;
    align-content: safe center;
    overflow: hidden auto;
    font: clamp(1.05em, min(9cqh, 4.6cqw), 1.35em) / 1.3 var(--font-display);
    scrollbar-width: thin;
    text-wrap: pretty;
  }

  .narrated:not(.long) {
    text-align: center;
  }

  .long {
    max-width: min(100%, 56em);
  }

  .long .words {
    font-size: clamp(1em, 3.5cqw, 1.1em);
  }

  /* The name stays while long words pass under it. */
  .long .speaker {
    position: sticky;
    top: 0;
    background: linear-gradient(var(--plate), var(--plate)) var(--ground);
  }

  .speaker {
    color: var(--text-soft);
    font: 600 max(0.75rem, 0.68em) / 1.4 var(--font-plain);
    letter-spacing: 0.03em;
  }

  /* It keeps room for the face, the name and one whole line, and other things give way. */
  .named {
    min-height: calc(max(var(--portrait-size), 1.05rem + 1.4em) + 2 * var(--rim) + 2px);
  }

  .slim,
  :global([data-squeeze~='lines']) article {
    --portrait-size: 2em;
    --rim: 0.3em;

    gap: 0.5em;
    padding-inline: 0.8em;
  }

  .slim {
    max-height: max(3.6em, 30cqh);
  }

  /* It is one sentence, such as a defeat, so it is whole or left out. */
  .slim.told {
    flex: none;
    max-height: max(4.4em, 30cqh);
  }

  :global([data-squeeze~='words']) .slim.told .words {
    font-size: var(--text-sm);
  }

  /* A caption has no height for dice over their words, so they stand side by side. */
  .slim .words > :global(.told) {
    grid-auto-flow: column;
    align-items: center;
    gap: 0.6em;
  }

  /* A picture fits the caption, and stands beside the first of its words. */
  .slim .words > :global(.told > button) {
    --picture-height: max(3em, 30cqh - 1em);

    align-self: start;
  }

  .slim .words,
  :global([data-squeeze~='lines']) article:not(.told) .words {
    font-size: clamp(1em, 3.5cqw, 1.1em);
    line-height: 1.25;
  }

  .cancelled .words {
    color: var(--text-soft);
    text-decoration: line-through;
  }

  @keyframes speak {
    from {
      opacity: 0;
      transform: translateY(0.6em);
    }
  }
</style>

<!-- What can be done with an entry. It shows while its `article` is pointed at or has the focus. -->
<script lang="ts">
  import { isMessage, type FeedEntry } from '@open-stakes/rules';
  import DescribeButton from '../../room/purpose/DescribeButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import NameScene from '../scenes/NameScene.svelte';
  import MessageTools from '../talk/MessageTools.svelte';
  import RollAgain from '../talk/RollAgain.svelte';
  import { isStory } from './layout.ts';
  import StarButton from './StarButton.svelte';

  const { entry }: { entry: FeedEntry } = $props();
  const room = getRoom();

  const body = $derived(entry.body);
</script>

<div>
  {#if isMessage(body)}
    <MessageTools {entry} text={body.text} />
  {:else if body.kind === 'talk.roll' && room.actor}
    <RollAgain roll={body} />
  {:else if body.kind === 'scene.ended' && room.isGm && !entry.mark}
    <NameScene entry={entry.id} title={body.title} />
  {:else}
    <DescribeButton {entry} />
  {/if}
  <!-- Mechanics can be starred in the chronicle, and stay uncluttered here. -->
  {#if isStory(entry)}<StarButton {entry} />{/if}
</div>

<style>
  div {
    position: absolute;
    z-index: 1;
    inset-block-start: -0.625rem;
    inset-inline-end: 0;
    display: flex;
    align-items: center;
    gap: 2px;
  }

  div > :global(.button.quiet),
  div > :global(.stars:not(.starred) .button.quiet) {
    border-color: var(--line);
    background: var(--raised);
  }

  @media (hover: hover) {
    div > :global(.button.small),
    div > :global(.stars .button.small) {
      min-width: 1.75rem;
      min-height: 1.75rem;
    }

    :global(article:not(:hover, :focus-within)) > div > :global(:not(.starred)),
    :global(article:not(:hover, :focus-within)) > div > :global(.button[aria-disabled]) {
      opacity: 0;
    }
  }

  /* A finger cannot point, so a tap on the entry shows them, and cannot press them unseen. */
  @media not (hover: hover) {
    div {
      inset-block-start: -1.125rem;
      pointer-events: none;
    }

    :global(article:focus-within) > div {
      pointer-events: auto;
    }

    :global(article:not(:focus-within)) > div > :global(:not(.starred)),
    :global(article:not(:focus-within)) > div > :global(.button[aria-disabled]) {
      opacity: 0;
    }
  }
</style>

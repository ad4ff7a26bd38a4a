<!-- What a GM is showing to all. It has the whole stage. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { listOf, type SpotlightShown } from '@open-stakes/rules';
  import { MediaQuery } from 'svelte/reactivity';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import HandoutSheet from '../prep/handouts/HandoutSheet.svelte';

  const { shown, table }: { shown: SpotlightShown; table: boolean } = $props();
  const room = getRoom();

  const { id, title, text, picture, to } = $derived(shown);
  // A sheet with words has its title over them.
  const caption = $derived(picture && !text ? title : '');

  const cramped = new MediaQuery('(max-width: 40rem), (max-height: 30rem)');
  /** A phone has no row to spare for the bar, so what it holds goes among the words. */
  const tucked = $derived(table && cramped.current && text !== '');
</script>

{#snippet readers()}
  {#if to}<span class="hint">Only for <bdi>{listOf(to)}</bdi></span>{/if}
{/snippet}

{#snippet dismiss()}
  {#if room.isGm}
    <CommandButton
      small
      icon={X}
      command={{ type: 'spotlight.end', ...(to ? { entry: id } : { spotlight: id }) }}
    >
      Take it down
    </CommandButton>
  {:else}
    <Button small icon={X} onclick={() => (room.putAside = [...room.putAside, id])}>
      Put aside
    </Button>
  {/if}
{/snippet}

{#snippet corner()}<div class="tucked">{@render dismiss()}</div>{/snippet}

<div class="spotlight" role="group" aria-label={to ? 'Shown to some' : 'Shown to all'}>
  {#key id}
    <HandoutSheet handout={shown} enlarges={table} {...tucked && { corner, footnote: readers }} />
  {/key}
  {#if caption || (table && !tucked)}
    <div class="bar">
      {#if caption || to}
        <p class="plate">
          {#if caption}<bdi class="display">{caption}</bdi>{/if}
          {@render readers()}
        </p>
      {/if}
      {#if table}{@render dismiss()}{/if}
    </div>
  {/if}
</div>

<p class="visually-hidden" role="status">The GM shows {title || 'a picture'}.</p>

<style>
  .spotlight {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.4em;
    min-height: 0;
    padding: 0.4em;
    animation: appear 400ms ease-out;
  }

  /* Over a video it stands low, on its caption. */
  :global(.transparent) .spotlight :global(img) {
    object-position: bottom;
  }

  .bar {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
  }

  .bar :global(button) {
    flex: none;
  }

  /* Its words go on two lines, as the title's do. */
  .tucked :global(.button) {
    width: 4.4em;
    padding: 0 0.3em;
    font-size: var(--text-xs);
  }

  .tucked :global(svg) {
    display: none;
  }

  .plate {
    min-width: 0;
    padding-block: 0.2em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .display {
    font-size: 1.15em;
  }

  /* With the keyboard up, the sheet needs all the height that there is. */
  @container stage (height < 13rem) {
    .spotlight {
      flex-direction: row;
    }

    .bar {
      flex-direction: column;
      max-width: 40%;
    }

    .plate {
      max-width: 100%;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>

<script lang="ts">
  import { DURATION_NAMES, INJURY_DURATIONS, type Suggestion } from '@open-stakes/rules';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';

  interface Props {
    roll: string;
    suggestion: Suggestion;
    /** The GM's own words for it. */
    text?: string;
    ondone?: () => void;
  }

  const { roll, suggestion, text = '', ondone }: Props = $props();
  const room = getRoom();

  const command = $derived({
    type: 'tic.takeSuggestion',
    roll,
    suggestion: suggestion.key,
    text,
  } as const);

  // The button is gone when this is called, so its props are read beforehand.
  const askForWords = $derived.by(() => {
    const isWorded = text !== '';
    const done = ondone;
    return (item: string | undefined) => {
      if (item && !isWorded) room.wording = item;
      done?.();
    };
  });
</script>

{#if suggestion.consequence.kind === 'injury'}
  <span class="durations">
    {#each INJURY_DURATIONS as lasts (lasts)}
      <CommandButton
        small
        aria-label="{suggestion.label} {DURATION_NAMES[lasts]}"
        command={{ ...command, lasts }}
        {ondone}
      >
        {lasts === 'healed' ? suggestion.label : lasts}
      </CommandButton>
    {/each}
  </span>
{:else}
  <CommandButton small {command} ondone={askForWords}>{suggestion.label}</CommandButton>
{/if}

<style>
  /* One button with two short tails: until healed, or only for the scene or the session. */
  .durations {
    display: inline-flex;
    max-width: 100%;
  }

  .durations > :global(.button:not(:first-child)) {
    flex: none;
    padding-inline: var(--space-2);
    border-inline-start: 0;
    border-start-start-radius: 0;
    border-end-start-radius: 0;
    color: var(--text-soft);
    font-size: var(--text-xs);
  }

  .durations > :global(.button:not(:last-child)) {
    border-start-end-radius: 0;
    border-end-end-radius: 0;
  }
</style>

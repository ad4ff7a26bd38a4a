<script lang="ts" generics="Mark extends keyof typeof VERDICTS">
  import type { Command } from '@open-stakes/rules';
  import type { Snippet } from 'svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { VERDICTS } from '../stage/standing.ts';

  interface Props {
    label: string;
    marks: readonly Mark[];
    current: Mark | null;
    /** Pressing the current mark again clears it. */
    command: (mark: Mark | null) => Command;
    children?: Snippet;
  }

  const { label, marks, current, command, children }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each marks as mark (mark)}
    <CommandButton
      small
      variant="quiet"
      aria-pressed={mark === current}
      style="--verdict: {VERDICTS[mark].color}"
      command={command(mark === current ? null : mark)}
    >
      {VERDICTS[mark].text}
    </CommandButton>
  {/each}
  {@render children?.()}
</div>

<style>
  div {
    display: flex;
    gap: var(--space-1);
  }

  div > :global(button.button.quiet) {
    flex: auto;
    padding: 0 var(--space-1);
    color: var(--verdict, var(--text));
    font-size: 0.875rem;
    font-weight: 600;
  }

  @container board (width < 19rem) {
    div > :global(button.button.quiet) {
      font-size: 0.75rem;
    }
  }

  div > :global(button.button.quiet[aria-pressed='true']) {
    border-color: var(--verdict, var(--text));
    box-shadow: inset 0 0 0 1px var(--verdict, var(--text));
  }
</style>

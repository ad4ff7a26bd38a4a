<script lang="ts">
  import Button from '../../../ui/Button.svelte';

  interface Props {
    label: string;
    ideas: readonly string[];
    onpick: (idea: string) => void;
  }

  const { label, ideas, onpick }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each ideas as idea (idea)}
    <Button small variant="quiet" onclick={() => onpick(idea)}>{idea}</Button>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: var(--space-1);
    padding: var(--space-1);
    overflow-x: auto;
    scrollbar-width: thin;
  }

  /* A dialog has no stage to leave room for. */
  :global(dialog) div {
    flex-wrap: wrap;
  }

  div > :global(button.quiet) {
    flex: none;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-round);
  }

  /* A short screen needs the room for its stage. */
  @media (height < 50rem) and (width < 40rem), (height < 30rem) {
    div {
      display: none;
    }
  }
</style>

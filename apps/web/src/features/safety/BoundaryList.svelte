<script lang="ts" module>
  const WORDING = {
    line: { title: 'Lines', meaning: 'Never in our story.', prompt: 'What to leave out…' },
    veil: { title: 'Veils', meaning: 'May happen, but off stage.', prompt: 'What to fade out…' },
  };
</script>

<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import type { BoundaryKind } from '@open-stakes/rules';
  import { untrack } from 'svelte';
  import TextField from '../../ui/TextField.svelte';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';

  const { kind }: { kind: BoundaryKind } = $props();
  const room = getRoom();

  const draft = untrack(() => room.saved(kind));
  const { title, meaning, prompt } = $derived(WORDING[kind]);
  const boundaries = $derived(room.view.safety.boundaries.filter((item) => item.kind === kind));
</script>

<section class="stack" aria-label={title}>
  <div class="row heading">
    <h3>{title}</h3>
    <p class="hint">{meaning}</p>
  </div>
  {#if boundaries.length > 0}
    <ul class="bare-list">
      {#each boundaries as { id, text } (id)}
        <li>
          <span class="typed">{text}</span>
          {#if room.isGm}
            <CommandButton
              command={{ type: 'safety.removeBoundary', boundary: id }}
              variant="quiet"
              small
              icon={Trash}
              aria-label="Remove: {text}"
            />
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
  <form class="row" onsubmit={(event) => event.preventDefault()}>
    <TextField label="New {kind}" hideLabel placeholder={prompt} bind:value={draft.value} />
    <CommandButton
      type="submit"
      command={{ type: 'safety.addBoundary', kind, text: draft.value }}
      ondone={draft.clearing()}
    >
      Add {kind}
    </CommandButton>
  </form>
</section>

<style>
  section {
    gap: var(--space-2);
  }

  .heading {
    align-items: baseline;
  }

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 2.25rem;
    margin-bottom: var(--space-1);
    padding-inline-start: var(--space-3);
    border-inline-start: 2px solid var(--caution);
    background: var(--raised);
  }

  form {
    flex-wrap: nowrap;
    white-space: nowrap;
  }
</style>

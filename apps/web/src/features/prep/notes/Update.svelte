<!-- What an import does to an item that the library has, with a choice for each passage it would lose. -->
<script lang="ts">
  import type { Updating } from '@open-stakes/rules';
  import Checkbox from '../../../ui/Checkbox.svelte';
  import RichText from '../../../ui/text/RichText.svelte';
  import type { NotesImport } from './notes-import.svelte.ts';

  const { item, notes }: { item: Updating; notes: NotesImport } = $props();
</script>

{#if item.updates}<p class="hint">This updates the one in the library.</p>{/if}
{#each item.onlyInLibrary ?? [] as { key, text, wasInFile, isKept }, index (index)}
  <div role="group" aria-label="Only in the library">
    <Checkbox
      label={wasInFile
        ? 'Keep this, which the file no longer has'
        : 'Keep this, which was written here'}
      bind:checked={
        () => notes.keepPassages.get(key) ?? isKept, (keep) => notes.keepPassages.set(key, keep)
      }
    />
    <div class="passage"><RichText kind="long" {text} /></div>
  </div>
{/each}

<style>
  .passage {
    margin-inline-start: 0.5rem;
    padding-inline-start: 1.1rem;
    border-inline-start: 2px solid var(--line);
  }
</style>

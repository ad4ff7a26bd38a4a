<!-- What an import does to an item that the library has, with a choice for each passage it would lose. -->
<script lang="ts">
  import type { Card, Updating } from '@open-stakes/rules';
  import Checkbox from '../../../ui/Checkbox.svelte';
  import RichText from '../../../ui/text/RichText.svelte';
  import type { NotesImport } from './notes-import.svelte.ts';

  interface Props {
    item: Updating;
    rewritten?: Card['rewritten'];
    notes: NotesImport;
  }

  const { item, rewritten, notes }: Props = $props();
</script>

{#if item.isUnchanged}
  <p class="hint">The one in the library stays as it is.</p>
{:else if item.updates}
  <p class="hint">This updates the one in the library.</p>
{/if}
{#if item.titleInFile}
  <p class="hint typed">
    The file calls it “{item.titleInFile}”. It keeps the name that it has here.
  </p>
{/if}
{#if rewritten}
  {const { key, isKept, here, inFile } = $derived(rewritten)}
  <div role="group" aria-label="Reworded in the library">
    <Checkbox
      label="Keep the players’ text as it was written here"
      bind:checked={
        () => notes.keepPassages.get(key) ?? isKept, (keep) => notes.keepPassages.set(key, keep)
      }
    />
    <div class="passage">
      <p class="hint">{isKept ? 'The file has instead:' : 'It was:'}</p>
      <RichText kind="long" text={(isKept ? inFile : here) || 'No text.'} />
    </div>
  </div>
{/if}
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

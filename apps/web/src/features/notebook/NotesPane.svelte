<!-- It stays on the page while it is out of sight, so that what is unsaved goes on being saved. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Select from '../../ui/Select.svelte';
  import { Notebook } from './notebook.svelte.ts';
  import NoteEditor from './NoteEditor.svelte';

  let pane = $state<HTMLElement>();
  const notebook = new Notebook(getRoom(), () => Boolean(pane?.querySelector('textarea:focus')));

  async function addPage() {
    notebook.addPage();
    await tick();
    pane?.querySelector('input')?.focus();
  }
</script>

<div class="pane" bind:this={pane}>
  <div class="top">
    {#if notebook.open}
      <Select
        label="Page"
        hideLabel
        options={notebook.contents}
        bind:value={() => notebook.open?.item ?? '', (item) => notebook.choose(item)}
      />
    {:else}
      <p class="hint">Only GMs see the notebook. It saves as you type.</p>
    {/if}
    <Button small icon={Plus} aria-label="New page" onclick={addPage}>Page</Button>
  </div>
  {#if notebook.open}
    {#key notebook.open}<NoteEditor {notebook} note={notebook.open} />{/key}
  {/if}
</div>

<style>
  .pane {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-2);
    min-height: 0;
    padding: var(--space-3);
    overflow-y: auto;
  }

  .top {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
  }
</style>

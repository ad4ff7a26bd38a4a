<script lang="ts">
  import { getRoom } from '../../room/room.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import type { Note } from './note.svelte.ts';
  import type { Notebook } from './notebook.svelte.ts';
  import { splitNote } from './split.ts';

  const { notebook, note }: { notebook: Notebook; note: Note } = $props();
  const room = getRoom();

  const isOnline = $derived(room.connection.status === 'online');
  const status = $derived.by(() => {
    if (!note.isReady) return isOnline ? 'Loading…' : 'This opens once you are connected.';
    if (note.isUnsaved) return isOnline ? 'Saving…' : 'Kept in this browser until you reconnect';
    return note.savedAt === null ? '' : 'Saved';
  });
  const parts = $derived.by(() => {
    if (!note.refusal) return null;
    const { textLength, pageLength } = room.view.limits;
    const longest = notebook.isPreparedScene(note) ? textLength : pageLength;
    return splitNote(note.page.text, longest, room.view.limits);
  });

  function carryOver([kept, rest]: [string, string]) {
    const { title } = note.page;
    note.write({ text: kept });
    notebook.addPage({ title, text: rest });
  }
</script>

{#if note.refusal}
  <div class="card stack" role="alert">
    <p>Not saved. {note.refusal.message} Your words are kept in this browser.</p>
    {#if parts}
      <Button small onclick={() => carryOver(parts)}>Move the end to a new page</Button>
    {/if}
  </div>
{:else if note.problem}
  <p class="card" role="alert">{note.problem}</p>
{/if}
<p class="hint">{note.refusal || note.problem ? '' : status}</p>

<style>
  .card {
    flex-basis: 100%;
    gap: var(--space-2);
    font-size: var(--text-sm);
  }

  .hint {
    flex: 1 1 6rem;
  }
</style>

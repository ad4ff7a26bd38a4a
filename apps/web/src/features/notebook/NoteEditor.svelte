<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { withTaskToggled } from '@open-stakes/rules';
  import { tick, untrack } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import RichText from '../../ui/text/RichText.svelte';
  import TextField from '../../ui/TextField.svelte';
  import DeleteButton from '../prep/library/DeleteButton.svelte';
  import { caretAfter } from './merge.ts';
  import { UNTITLED, type Note } from './note.svelte.ts';
  import type { Notebook } from './notebook.svelte.ts';
  import SaveStatus from './SaveStatus.svelte';

  const props: { notebook: Notebook; note: Note } = $props();
  // A field loses the focus as it is taken off the page, when the props are already another note's.
  const { notebook, note } = untrack(() => ({ ...props }));

  const HINT =
    'Only GMs see this. It saves as you type.\n\n- [ ] Start a line like this for a task.';

  let area = $state<HTMLTextAreaElement>();
  let wantsToWrite = $state(false);
  const writing = $derived(wantsToWrite || note.page.text === '');
  const isScene = $derived(note.item === notebook.sceneItem || notebook.isPreparedScene(note));

  /** Setting a field's value sends its caret to the end, so another GM's edit puts it back. */
  function followText(field: HTMLTextAreaElement) {
    const before = field.value;
    const after = note.page.text;
    if (before === after) return;
    const { selectionStart, selectionEnd, scrollTop } = field;
    field.value = after;
    if (document.activeElement !== field) return;
    field.setSelectionRange(
      caretAfter(before, after, selectionStart),
      caretAfter(before, after, selectionEnd),
    );
    field.scrollTop = scrollTop;
  }

  async function switchMode() {
    wantsToWrite = !writing;
    await tick();
    area?.focus();
  }

  function toggleTask(line: number) {
    note.write({ text: withTaskToggled(note.page.text, line) });
  }
</script>

{#if note.isReady}
  {#if writing}
    {#if !isScene}
      <div>
        <TextField
          label="Title of the page"
          hideLabel
          placeholder={UNTITLED}
          bind:value={() => note.page.title, (title) => note.write({ title })}
        />
      </div>
    {/if}
    <textarea
      aria-label={isScene ? 'Notes on the scene' : 'Text of the page'}
      placeholder={HINT}
      dir="auto"
      bind:this={area}
      {@attach followText}
      onfocus={() => (wantsToWrite = true)}
      oninput={({ currentTarget }) => note.write({ text: currentTarget.value })}
      onblur={() => void tick().then(() => note.flush())}></textarea>
  {:else}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <section aria-label={isScene ? 'Notes on the scene' : 'Text of the page'} tabindex="0">
      <RichText kind="long" text={note.page.text} ontask={toggleTask} />
    </section>
  {/if}
{/if}

<div class="row">
  <SaveStatus {notebook} {note} />
  {#if !isScene}<DeleteButton ondelete={() => notebook.delete(note)} />{/if}
  {#if note.page.text !== ''}
    <Button small icon={writing ? BookOpen : Pencil} onclick={switchMode}>
      {writing ? 'Read' : 'Write'}
    </Button>
  {/if}
</div>

<style>
  textarea,
  section {
    flex: 1;
    min-height: 5rem;
    line-height: 1.5;
  }

  textarea {
    resize: none;
  }

  section {
    overflow-y: auto;
    padding-inline: var(--space-1);
  }
</style>

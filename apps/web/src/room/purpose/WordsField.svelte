<!-- One line of a deed's words, saved when it is left or entered. -->
<script lang="ts">
  import Lazy from '../../ui/Lazy.svelte';
  import TextField from '../../ui/TextField.svelte';
  import type { Words, WordsDraft } from './words.svelte.ts';

  interface Props {
    words: WordsDraft;
    field: keyof Words;
    label: string;
    /** What Enter does, where that is more than saving. */
    onenter?: (() => unknown) | undefined;
  }

  const { words, field, label, onenter }: Props = $props();
  const { draft } = $derived(words);

  /** Saving trims the words, and must not take a space from under someone who is still typing. */
  let typed = $state('');
  const shown = $derived(typed.trim() === draft.values[field] ? typed : draft.values[field]);

  function write(text: string) {
    typed = text;
    draft.change({ [field]: text });
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Enter' && !event.isComposing) void (onenter ?? words.save)();
  }
</script>

<div class="stack">
  <TextField
    {label}
    hideLabel
    placeholder={label}
    {onkeydown}
    onblur={() => draft.conflicts.length === 0 && words.save()}
    bind:value={() => shown, write}
  />
  {#if draft.conflicts.length > 0 && !draft.isSaving}
    <Lazy load={() => import('./TwoVersions.svelte')} props={{ draft, onsettled: words.save }} />
  {/if}
</div>

<style>
  div {
    flex: 1 1 10rem;
    gap: var(--space-2);
    min-width: 0;
  }
</style>

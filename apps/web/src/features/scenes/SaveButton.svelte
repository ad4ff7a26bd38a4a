<!-- Saves a draft, once the pictures that are on their way to it have arrived. -->
<script lang="ts" generics="Values extends object">
  import type { Snippet } from 'svelte';
  import type { Draft } from '../../room/draft.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import type { PictureUploads } from '../pictures/uploads.svelte.ts';

  interface Props {
    draft: Draft<Values>;
    uploads: PictureUploads;
    whyNot: string | null;
    /** Says whether it was saved. */
    send: () => Promise<boolean>;
    onsaved: () => void;
    /** The id of a form in whose fields Enter saves. */
    form?: string;
    children: Snippet;
  }

  const { draft, uploads, whyNot, send, onsaved, form, children }: Props = $props();
  const reason = $derived(draft.isSaving ? null : (draft.whyNotSave ?? whyNot));

  async function save() {
    // The editor may be closed while this waits, and its props go with it.
    const saving = draft;
    if (!(await uploads.finished()) || !saving.isOpen || reason) return;
    if ((await saving.save(send)) && saving.isOpen) onsaved();
  }
</script>

{#if reason || uploads.isAwaited}
  <p class="hint typed" role="status">{reason ?? 'Waiting for the picture…'}</p>
{/if}
<Button variant="primary" type={form ? 'submit' : 'button'} {form} whyNot={reason} onclick={save}>
  {@render children()}
</Button>

<style>
  p {
    order: -1;
    width: 100%;
    text-align: end;
  }
</style>

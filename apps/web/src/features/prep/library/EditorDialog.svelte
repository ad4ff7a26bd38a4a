<script lang="ts" generics="Plan extends object">
  import Eye from '@lucide/svelte/icons/eye';
  import type { Command } from '@open-stakes/rules';
  import type { Snippet } from 'svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { toasts } from '../../../ui/toasts.svelte.ts';
  import type { Draft } from '../../../room/draft.svelte.ts';
  import { getRoom } from '../../../room/room.svelte.ts';
  import type { PictureUploads } from '../../pictures/uploads.svelte.ts';
  import SaveButton from '../../scenes/SaveButton.svelte';
  import type { LiveLibrary } from './library.svelte.ts';

  interface Props {
    title: string;
    library: LiveLibrary;
    /** What it edits, or null for something new. */
    item: string | null;
    /** Closing keeps the draft. Only saving or discarding forgets it. */
    draft: Draft<Plan>;
    uploads: PictureUploads;
    /** The command that saves the draft, without its place in the library. */
    save: Extract<Command, { type: 'prep.saveScene' | 'prep.saveHandout' }>;
    onclose: () => void;
    children: Snippet;
    /** Draws the preview, and is given the way to close it. */
    preview: Snippet<[() => void]>;
  }

  const { title, library, item, draft, uploads, save, onclose, children, preview }: Props =
    $props();
  const room = getRoom();
  let previewing = $state(false);

  const isShelved = $derived(item !== null && library.holds(item));
  const command = $derived(item && isShelved ? { ...save, item } : save);

  /** After someone else's save, it reads theirs and sends the two together, unless they clash. */
  async function send(): Promise<boolean> {
    const editing = draft;
    const { revision } = library;
    const answer = await room.send({ ...command, revision }, { quiet: true });
    if (answer.status === 'done') return true;
    if (answer.code === 'stale' && editing.isOpen) {
      await library.fetched.load();
      const isMerged = editing.isOpen && editing.conflicts.length === 0;
      if (isMerged && library.revision > revision) return send();
    }
    toasts.say(answer.message);
    return false;
  }

  function discard() {
    draft.forget();
    onclose();
  }
</script>

<Dialog {title} shape="drawer" {onclose}>
  {#if item && !isShelved}
    <p class="card hint" role="status">This has been deleted meanwhile. Saving adds it again.</p>
  {/if}
  <div class="stack fields" inert={draft.isSaving}>{@render children()}</div>
  {#snippet actions()}
    <Button variant="quiet" onclick={discard}>Discard</Button>
    <Button icon={Eye} onclick={() => (previewing = true)}>Preview</Button>
    <SaveButton {draft} {uploads} whyNot={room.whyNot(command)} {send} onsaved={onclose}>
      Save
    </SaveButton>
  {/snippet}
</Dialog>

{#if previewing}{@render preview(() => (previewing = false))}{/if}

<style>
  .fields {
    gap: var(--space-4);
  }
</style>

<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import type { Command } from '@open-stakes/rules';
  import type { Snippet } from 'svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';

  interface Props {
    title: string;
    save: Command;
    /** Closing keeps the draft. Only saving or discarding forgets it. */
    draft: { forget: () => void };
    onclose: () => void;
    children: Snippet;
    /** Draws the preview, and is given the way to close it. */
    preview: Snippet<[() => void]>;
  }

  const { title, save, draft, onclose, children, preview }: Props = $props();
  const room = getRoom();
  let previewing = $state(false);

  const reason = $derived(room.whyNot(save));

  function finish() {
    draft.forget();
    onclose();
  }
</script>

<Dialog {title} shape="drawer" {onclose}>
  {@render children()}
  {#snippet actions()}
    {#if reason}<p class="hint typed">{reason}</p>{/if}
    <Button variant="quiet" onclick={finish}>Discard</Button>
    <Button icon={Eye} onclick={() => (previewing = true)}>Preview</Button>
    <CommandButton variant="primary" command={save} ondone={finish}>Save</CommandButton>
  {/snippet}
</Dialog>

{#if previewing}{@render preview(() => (previewing = false))}{/if}

<style>
  p {
    width: 100%;
    text-align: end;
  }
</style>

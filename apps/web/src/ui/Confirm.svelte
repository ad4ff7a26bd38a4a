<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    /** The words on the button that goes ahead. */
    action: string;
    /** False for a step that takes nothing away. */
    danger?: boolean;
    onconfirm: () => Promise<unknown>;
    onclose: () => void;
    children: Snippet;
  }

  const { title, action, danger = true, onconfirm, onclose, children }: Props = $props();

  async function confirm() {
    // Confirming can unmount this dialog's parent, and its props could then no longer be read.
    const close = onclose;
    await onconfirm();
    close();
  }
</script>

<Dialog {title} {onclose}>
  {@render children()}
  {#snippet actions()}
    <Button variant="quiet" onclick={onclose}>Cancel</Button>
    <Button variant={danger ? 'danger' : 'primary'} onclick={confirm}>{action}</Button>
  {/snippet}
</Dialog>

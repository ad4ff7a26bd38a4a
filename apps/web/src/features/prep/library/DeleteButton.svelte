<!-- Asks once more, since undo cannot bring back what is deleted from the library. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import Button from '../../../ui/Button.svelte';

  interface Props {
    ondelete: () => unknown;
    /** What else would go, such as "its board". */
    along?: string | undefined;
  }

  const { ondelete, along }: Props = $props();
  const answer = $derived(along ? `Delete it and ${along}` : 'Delete for good');
  let asked = $state(false);

  function press({ detail: clicks }: MouseEvent) {
    // The second half of a double click is no answer.
    const confirmed = asked && clicks < 2;
    asked = true;
    return confirmed ? ondelete() : null;
  }
</script>

<Button
  small
  variant={asked ? 'danger' : 'quiet'}
  icon={Trash}
  onclick={press}
  onblur={() => (asked = false)}
>
  {asked ? answer : 'Delete'}
</Button>

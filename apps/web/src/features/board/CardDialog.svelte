<script lang="ts">
  import { getRoom } from '../../room/room.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Form from '../../ui/Form.svelte';
  import TextField from '../../ui/TextField.svelte';
  import BoardButton from './BoardButton.svelte';
  import type { Point } from './sheet.ts';

  const { board, at, onclose }: { board: string; at: Point; onclose: () => void } = $props();
  const form = $props.id();

  // The GM can change the board at any time, which closes this.
  const draft = getRoom().saved('board-card');
  const text = $derived(draft.value);

  function finish() {
    draft.value = '';
    onclose();
  }
</script>

<Dialog title="Put down a card" onclose={finish}>
  <Form id={form}><TextField label="A few words" autofocus bind:value={draft.value} /></Form>
  {#snippet actions()}
    <BoardButton
      variant="primary"
      type="submit"
      {form}
      explain={text !== ''}
      command={{ type: 'board.addCard', board, ...at, text }}
      ondone={finish}
    >
      Put it down
    </BoardButton>
  {/snippet}
</Dialog>

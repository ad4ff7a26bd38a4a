<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import Form from '../../ui/Form.svelte';
  import TextField from '../../ui/TextField.svelte';
  import BoardButton from './BoardButton.svelte';
  import type { Point } from './sheet.ts';

  const { board, at, onclose }: { board: string; at: Point; onclose: () => void } = $props();
  const form = $props.id();

  let text = $state('');
</script>

<Dialog title="Put down a card" {onclose}>
  <Form id={form}><TextField label="A few words" autofocus bind:value={text} /></Form>
  {#snippet actions()}
    <BoardButton
      variant="primary"
      type="submit"
      {form}
      explain={text !== ''}
      command={{ type: 'board.addCard', board, ...at, text }}
      ondone={onclose}
    >
      Put it down
    </BoardButton>
  {/snippet}
</Dialog>

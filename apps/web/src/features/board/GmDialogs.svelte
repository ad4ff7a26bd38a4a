<script lang="ts" module>
  export type GmDialog = 'token' | 'clear' | 'delete';
</script>

<script lang="ts">
  import { getRoom } from '../../room/room.svelte.ts';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import type { Point } from './sheet.ts';
  import TokenDialog from './TokenDialog.svelte';

  interface Props {
    dialog: GmDialog;
    board: string;
    /** Where a new token goes. */
    spot: Point;
    onclose: () => void;
  }

  const { dialog, board, spot, onclose }: Props = $props();
  const room = getRoom();

  let tokens = $state(false);
</script>

{#if dialog === 'token'}
  <TokenDialog {board} {spot} {onclose} />
{:else if dialog === 'clear'}
  <Confirm
    title="Erase all marks?"
    action="Erase all"
    onconfirm={() => room.send({ type: 'board.clear', board, tokens })}
    {onclose}
  >
    <p>Everyone’s lines and cards go for good. Undo does not bring them back.</p>
    <Checkbox label="Also remove NPCs and dangers, and gather the cast" bind:checked={tokens} />
  </Confirm>
{:else}
  <Confirm
    title="Delete this board?"
    action="Delete the board"
    onconfirm={() => room.send({ type: 'board.delete', board })}
    {onclose}
  >
    <p>Its tokens, lines and cards go for good. Its picture stays in the room.</p>
  </Confirm>
{/if}

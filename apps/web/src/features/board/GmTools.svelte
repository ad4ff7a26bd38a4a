<!-- What only a GM does to a board. `listed` gives those of the menu, and otherwise those of the bar. -->
<script lang="ts">
  import BrushCleaning from '@lucide/svelte/icons/brush-cleaning';
  import Focus from '@lucide/svelte/icons/focus';
  import Lock from '@lucide/svelte/icons/lock';
  import LockOpen from '@lucide/svelte/icons/lock-open';
  import Trash from '@lucide/svelte/icons/trash';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import X from '@lucide/svelte/icons/x';
  import type { Command, OpenBoard } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import type { Camera } from './camera.svelte.ts';
  import type { GmDialog } from './GmDialogs.svelte';
  import type { LiveBoard } from './live-board.svelte.ts';
  import Tool from './Tool.svelte';

  interface Props {
    open: OpenBoard;
    board: LiveBoard;
    camera: Camera;
    /** The frequent acts stand in the bar where it has room. */
    acts: readonly ('frequent' | 'rare')[];
    listed: boolean;
    /** Called for each act, with the dialog that it needs, if any. */
    onchoose: (dialog: GmDialog | null) => void;
  }

  const { open, board, camera, acts, listed, onchoose }: Props = $props();
  const room = getRoom();

  const isOnTable = $derived(room.view.board?.id === open.id);

  function send(command: Command) {
    onchoose(null);
    return room.send(command);
  }

  function gatherViews() {
    onchoose(null);
    return board.gatherViews(camera.inView);
  }
</script>

{#if acts.includes('frequent')}
  <Tool {listed} label="Add a token" icon={UserPlus} onclick={() => onchoose('token')} />
  {#if isOnTable}<Tool
      {listed}
      label="Bring everyone here"
      icon={Focus}
      onclick={gatherViews}
    />{/if}
{/if}
{#if acts.includes('rare')}
  <Tool
    {listed}
    label={open.locked ? 'Unlock the board' : 'Lock the board'}
    icon={open.locked ? LockOpen : Lock}
    onclick={() => send({ type: 'board.lock', board: open.id, locked: !open.locked })}
  />
  <Tool {listed} label="Erase all" icon={BrushCleaning} onclick={() => onchoose('clear')} />
  {#if isOnTable}
    <Tool
      {listed}
      label="Close the board"
      icon={X}
      onclick={() => send({ type: 'board.close', board: open.id })}
    />
  {/if}
  <Tool {listed} label="Delete this board" icon={Trash} onclick={() => onchoose('delete')} />
{/if}

<!-- The board of a prepared scene, which the table does not see until it is opened. -->
<script lang="ts">
  import ImageIcon from '@lucide/svelte/icons/image';
  import { byId } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { LiveLibrary } from '../prep/library/library.svelte.ts';
  import Board from './Board.svelte';
  import Sheets from './Sheets.svelte';

  const { scene, onclose }: { scene: string; onclose: () => void } = $props();
  const room = getRoom();
  const library = new LiveLibrary(room);

  let isChoosing = $state(false);

  const boards = $derived(
    room.view.gm?.boards.filter((board) => board.preparedScene === scene) ?? [],
  );
  const isOnTable = $derived(byId(boards, room.view.board?.id) !== undefined);
  const title = $derived(`Board for ${byId(library.scenes, scene)?.plan.title ?? 'the scene'}`);

  function choiceOf(picture: string | null) {
    return {
      note: null,
      command: { type: 'board.prepare', preparedScene: scene, picture } as const,
    };
  }
</script>

{#each boards as open (open.id)}
  <Dialog {title} shape="full" {onclose}>
    <div class="desk"><Board {open} /></div>
    {#snippet actions()}
      <p class="hint">
        {isOnTable ? 'This board is on the table now.' : 'Only GMs see it until you open it.'}
      </p>
      <Button icon={ImageIcon} onclick={() => (isChoosing = true)}>Change the sheet</Button>
      <Button variant="primary" onclick={onclose}>Done</Button>
    {/snippet}
  </Dialog>
{/each}
{#if boards.length === 0 || isChoosing}
  <Dialog {title} shape="wide" onclose={isChoosing ? () => (isChoosing = false) : onclose}>
    <Sheets {library} {choiceOf} ondone={() => (isChoosing = false)} />
  </Dialog>
{/if}

<style>
  .desk {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    overflow: clip;
    background: var(--ground);
    container-type: size;
  }

  p {
    margin-inline-end: auto;
  }
</style>

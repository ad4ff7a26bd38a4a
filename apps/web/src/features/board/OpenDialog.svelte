<!-- Puts a board on the table, or another in its place, or takes it away. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { byId, type Board } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { LiveLibrary } from '../prep/library/library.svelte.ts';
  import BoardButton from './BoardButton.svelte';
  import Sheets, { type Sheet } from './Sheets.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const room = getRoom();
  const library = new LiveLibrary(room);

  const { board: open, gm } = $derived(room.view);
  const boards = $derived(gm?.boards ?? []);
  const running = $derived(
    boards.filter(({ preparedScene: scene }) => scene && scene === gm?.secrets.scene.item),
  );

  function boardOn(picture: string | null): Board | undefined {
    return boards.findLast((board) => !board.preparedScene && board.picture === picture);
  }

  function choiceOf(picture: string | null) {
    const known = boardOn(picture);
    const note = known ? noteOn(known, 'As it was left') : null;
    return { note, command: { type: 'board.open', picture } as const };
  }

  function noteOn({ id }: Board, otherwise: string): string {
    return id === open?.id ? 'On the table now' : otherwise;
  }

  function sheetOf(board: Board): Sheet {
    const { id, picture, preparedScene: scene } = board;
    const name = scene ? byId(library.scenes, scene)?.plan.title : undefined;
    const note = noteOn(board, scene ? 'Prepared board' : 'As it was left');
    return {
      name: name ?? 'Earlier board',
      picture,
      note,
      command: { type: 'board.open', board: id },
    };
  }

  /** Those of other scenes, and any whose picture has been deleted. */
  const others = $derived(
    boards.filter((board) => !running.includes(board) && board !== boardOn(board.picture)),
  );
</script>

<Dialog title="Open a board" shape="wide" {onclose}>
  {#if open}
    <BoardButton icon={X} command={{ type: 'board.close', board: open.id }} ondone={onclose}>
      Close the board
    </BoardButton>
  {/if}
  <Sheets
    {library}
    {choiceOf}
    first={running.map(sheetOf)}
    others={others.map(sheetOf)}
    ondone={onclose}
  />
</Dialog>

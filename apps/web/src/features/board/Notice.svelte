<!-- One line over the sheet: what can be done with the selected piece, or else how things stand. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import LocateFixed from '@lucide/svelte/icons/locate-fixed';
  import Trash from '@lucide/svelte/icons/trash';
  import type { OpenBoard } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import BoardButton from './BoardButton.svelte';
  import type { Handling, Tool } from './handling.svelte.ts';
  import type { LiveBoard } from './live-board.svelte.ts';
  import { placeInWords, type Size } from './sheet.ts';

  const HINTS: Partial<Record<Tool, string>> = {
    ping: 'Press where you want to point.',
    card: 'Press where the card should lie.',
    place: 'Press where it should go.',
  };

  /** The notice lies over the sheet, so it leaves the lock on the tools' button to go on saying so. */
  const TELLS_OF_LOCK_MS = 5000;

  interface Props {
    open: OpenBoard;
    board: LiveBoard;
    handling: Handling;
    sheet: Size;
    lacksPicture: boolean;
    /** So little of the sheet shows that a standing notice would hide its pieces. */
    isLow: boolean;
  }

  const { open, board, handling, sheet, lacksPicture, isLow }: Props = $props();
  const room = getRoom();

  const isLocked = $derived(open.locked);
  let tellsOfLock = $state(false);
  $effect(() => {
    tellsOfLock = isLocked;
    const timer = setTimeout(() => (tellsOfLock = false), TELLS_OF_LOCK_MS);
    return () => clearTimeout(timer);
  });

  const piece = $derived(handling.tool === 'move' ? handling.selected : undefined);
  const words = $derived.by(() => {
    if (board.status === 'loading') return 'Fetching the board…';
    if (HINTS[handling.tool] && !handling.hasUsedTool) return HINTS[handling.tool];
    if (isLow) return undefined;
    if (tellsOfLock && room.actor) return 'The board is locked.';
    return lacksPicture ? 'The picture is not available.' : undefined;
  });
</script>

<div class={['notice', { watching: !room.actor }]}>
  {#if piece}
    {const name = $derived('name' in piece ? piece.name : piece.text)}
    <div class="plate acts" role="group" aria-label="Selected: {name}">
      <bdi class="display">{name}</bdi>
      <Button
        small
        variant="quiet"
        icon={LocateFixed}
        aria-label="Move to a spot"
        whyNot={handling.whyNot('place')}
        onclick={() => handling.choose('place')}
      />
      {#if 'role' in piece && piece.role !== 'character'}
        <BoardButton
          small
          variant="quiet"
          icon={piece.hidden ? Eye : EyeOff}
          command={{
            type: 'board.editToken',
            board: board.id,
            item: piece.id,
            hidden: !piece.hidden,
          }}
        >
          {piece.hidden ? 'Reveal' : 'Hide'}
        </BoardButton>
      {/if}
      {#if 'text' in piece || piece.role !== 'character'}
        <BoardButton
          small
          variant="quiet"
          icon={Trash}
          aria-label="Take off the board"
          command={{ type: 'board.erase', board: board.id, items: [piece.id] }}
        />
      {/if}
    </div>
  {/if}
  <div role="status">
    {#if words && !piece}<p class="plate hint">{words}</p>{/if}
  </div>
  <p class="visually-hidden" role="status">
    {#if board.lastMove}Moved to {placeInWords(sheet, board.lastMove)}.{/if}
  </p>
</div>

<style>
  .notice {
    position: absolute;
    inset-block-start: 0.5rem;
    inset-inline: 3.25rem 0.25rem;
    z-index: 2;
    display: flex;
    justify-content: center;
    font-size: 1rem;
    pointer-events: none;
  }

  /* A spectator's corner has three buttons for the zoom, where a player's has one. */
  .watching {
    inset-inline-start: calc(3 * var(--target) + 0.75rem);
  }

  .acts {
    display: flex;
    align-items: center;
    min-width: 0;
    padding: 0 0 0 0.75rem;
    pointer-events: auto;
  }

  .acts > :global(.button) {
    flex: none;
  }

  bdi {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .hint {
    padding-block: 0.2em;
    text-align: center;
  }
</style>

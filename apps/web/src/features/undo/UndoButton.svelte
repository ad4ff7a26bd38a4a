<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { isolateNames } from '@open-stakes/rules';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';

  const room = getRoom();
  const next = $derived(room.view.gm?.undo);
</script>

{#if next}
  <CommandButton
    variant="quiet"
    small
    icon={Undo2}
    title="Undo {next.label}"
    aria-keyshortcuts="U"
    command={{ type: 'undo', step: next.step }}
  >
    <span>Undo {isolateNames(next.label)}</span>
  </CommandButton>
{/if}

<style>
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @container undo (width < 7rem) {
    span {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }
  }
</style>

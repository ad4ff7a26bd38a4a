<!-- Every waiting declaration in full, each with its answers. The stage and the panel cut them short. -->
<script lang="ts">
  import { getRoom } from '../../../room/room.svelte.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import type { NextCall } from './next-call.svelte.ts';
  import OpenProposal from './OpenProposal.svelte';

  const { next, onclose }: { next: NextCall; onclose: () => void } = $props();
  const room = getRoom();

  const proposals = $derived(room.game.tic.proposals);
  // Dice are for the stage to show.
  $effect(() => {
    if (proposals.length === 0 || room.rolling.length > 0) onclose();
  });
</script>

<Dialog title="Declarations" {onclose}>
  {#each proposals as proposal (proposal.character)}
    <OpenProposal {proposal} {next} shown={false} />
  {/each}
</Dialog>

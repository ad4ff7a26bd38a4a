<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import PipReference from './PipReference.svelte';
  import TicReference from './TicReference.svelte';

  const GAMES = [
    { value: 'tic', label: 'Today I Choose' },
    { value: 'pips', label: 'One Action per Pip' },
  ] as const;

  const { onclose }: { onclose: () => void } = $props();
  const room = getRoom();

  let game = $state(untrack(() => room.game.scene?.game ?? 'tic'));
</script>

<Dialog title="Rules" shape="drawer" {onclose}>
  <Segmented label="Game" hideLabel options={GAMES} bind:value={game} />
  {#if game === 'tic'}<TicReference />{:else}<PipReference />{/if}
</Dialog>

<!-- What has been declared for an open call. It is read from the call, so it follows every correction. -->
<script lang="ts">
  import { intentsIn } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import ChoiceLine from './ChoiceLine.svelte';

  const { entry }: { entry: string } = $props();
  const room = getRoom();

  const call = $derived(
    room.game.tic.calls.find((open) => (open.entry ?? open.listedIn) === entry),
  );
</script>

{#if call}
  {#each intentsIn(room.game, call) as { who, choice, committed = false, intent } (who.id)}
    <p class="typed"><bdi>{who.name}</bdi>: <ChoiceLine {choice} {committed} {intent} /></p>
  {/each}
{/if}

<style>
  p {
    margin-top: var(--space-1);
  }
</style>

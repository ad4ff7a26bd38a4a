<!-- Calling on someone who must rest is allowed, but the GM should do it knowingly. -->
<script lang="ts">
  import { callNaming, countOf, membersOf, type Character } from '@open-stakes/rules';
  import { getRoom } from '../../../room/room.svelte.ts';

  /** `next` are those whom the next call is for. */
  const { next }: { next: readonly string[] } = $props();
  const room = getRoom();

  const resting = $derived(
    room.game.characters.filter(({ sheet }) => sheet.healing.forcedRest > 0),
  );

  function isCalledOn({ id }: Character): boolean {
    const answering = room.game.tic.calls.flatMap(({ attempts }) => attempts).flatMap(membersOf);
    return next.includes(id) || answering.includes(id) || callNaming(room.game, id) !== undefined;
  }
</script>

{#each resting.filter(isCalledOn) as { id, name, sheet } (id)}
  <p><bdi>{name}</bdi> should be resting for {countOf(sheet.healing.forcedRest, 'more day')}.</p>
{/each}

<style>
  p {
    color: var(--caution);
    font-size: var(--text-sm);
    line-height: 1.25;
  }
</style>

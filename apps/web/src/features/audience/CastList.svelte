<!-- The played characters at a glance, for people who only watch. Its font size scales it. -->
<script lang="ts">
  import { isClaimed } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import CharacterSummary from './CharacterSummary.svelte';

  const { brief = false }: { brief?: boolean } = $props();
  const room = getRoom();

  const played = $derived(
    room.game.characters.filter((each) => !each.retired && isClaimed(room.view, each)),
  );
</script>

{#if played.length > 0}
  <ul class="bare-list" aria-label="Cast">
    {#each played as character (character.id)}<CharacterSummary {character} {brief} />{/each}
  </ul>
{/if}

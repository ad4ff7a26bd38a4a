<script lang="ts">
  import { presentNpcs } from '@open-stakes/rules';
  import Disclosure from '../../ui/Disclosure.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import CharacterCard from './CharacterCard.svelte';
  import NpcCard from './NpcCard.svelte';

  const room = getRoom();

  const playing = $derived(room.game.characters.filter(({ retired }) => !retired));
  const retired = $derived(room.game.characters.filter(({ retired }) => retired));
  const npcs = $derived(presentNpcs(room.game.tic));
</script>

<div class="stack cast">
  <h2 class="eyebrow">Cast</h2>
  {#if playing.length > 0}
    <ul class="bare-list stack">
      {#each playing as character (character.id)}<CharacterCard {character} />{/each}
    </ul>
  {:else}
    <p class="hint">Characters appear here as players take their dice.</p>
  {/if}

  {#if npcs.length > 0}
    <h2 class="eyebrow">In the scene</h2>
    <ul class="bare-list stack">
      {#each npcs as npc (npc.id)}<NpcCard {npc} />{/each}
    </ul>
  {/if}

  {#if room.isGm}<Lazy load={() => import('./CastTools.svelte')} props={{}} />{/if}

  {#if retired.length > 0}
    <Disclosure summary="Retired ({retired.length})">
      <ul class="bare-list stack">
        {#each retired as character (character.id)}<CharacterCard {character} />{/each}
      </ul>
    </Disclosure>
  {/if}
</div>

<style>
  .cast {
    gap: var(--space-2);
    padding: var(--space-3);
  }

  ul {
    gap: var(--space-2);
  }

  h2:not(:first-child) {
    margin-top: var(--space-2);
  }
</style>

<!-- Everyone at a glance. Unfolded, it tells all about each of them, and has the GM's rarer tools. -->
<script lang="ts">
  import ChevronsDownUp from '@lucide/svelte/icons/chevrons-down-up';
  import ChevronsUpDown from '@lucide/svelte/icons/chevrons-up-down';
  import { presentNpcs } from '@open-stakes/rules';
  import { MediaQuery } from 'svelte/reactivity';
  import Button from '../../ui/Button.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import CharacterCard from './CharacterCard.svelte';
  import NpcCard from './NpcCard.svelte';

  /** It has a dialog to itself, so there is no need to fold it. */
  const { alone = false }: { alone?: boolean } = $props();
  const room = getRoom();
  const hasOwnTab = new MediaQuery('(width < 48rem), (height < 30rem)');

  let unfolded = $state(false);
  const hasOwnScreen = $derived(alone || hasOwnTab.current);
  const full = $derived(unfolded || hasOwnScreen);

  const playing = $derived(room.game.characters.filter(({ retired }) => !retired));
  const retired = $derived(room.game.characters.filter(({ retired }) => retired));
  const npcs = $derived(presentNpcs(room.game.tic));
</script>

<div class={['stack', 'cast', { full, alone }]}>
  <div class="heading">
    <h2 class="eyebrow">Cast</h2>
    {#if !hasOwnScreen && room.game.characters.length + npcs.length > 0}
      <Button
        small
        variant="quiet"
        icon={full ? ChevronsDownUp : ChevronsUpDown}
        aria-label="Details of the cast"
        aria-expanded={full}
        onclick={() => (unfolded = !unfolded)}
      >
        Details
      </Button>
    {/if}
  </div>
  {#if playing.length > 0}
    <ul class="bare-list stack">
      {#each playing as character (character.id)}
        <CharacterCard {character} full={full || (!room.isGm && character === room.character)} />
      {/each}
    </ul>
  {:else}
    <p class="hint">Characters appear here as players take their dice.</p>
  {/if}

  {#if npcs.length > 0}
    <h2 class="eyebrow scene">In the scene</h2>
    <ul class="bare-list stack">
      {#each npcs as npc (npc.id)}<NpcCard {npc} {full} />{/each}
    </ul>
  {/if}

  {#if room.isGm}<Lazy load={() => import('./CastTools.svelte')} props={{ full }} />{/if}

  {#if full && retired.length > 0}
    <Disclosure summary="Retired ({retired.length})">
      <ul class="bare-list stack">
        {#each retired as character (character.id)}<CharacterCard {character} full />{/each}
      </ul>
    </Disclosure>
  {/if}
</div>

<style>
  .cast {
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2) var(--space-2);
  }

  .alone {
    padding: 0;
  }

  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 2.125rem;
  }

  h2,
  p {
    padding-inline: var(--space-1);
  }

  ul {
    gap: var(--space-1);
  }

  .full ul {
    gap: var(--space-2);
  }

  .scene {
    margin-top: var(--space-2);
  }
</style>

<!-- When a scene cannot go on for want of characters, one press brings each of them back. -->
<script lang="ts">
  import { sitsOut, type CastMember, type PipScene } from '@open-stakes/rules';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import SitOutButton from '../SitOutButton.svelte';

  const { scene, characters }: { scene: PipScene; characters: CastMember[] } = $props();
  const room = getRoom();
</script>

{#if characters.length > 0}
  <div class="row" role="group" aria-label="Out of the scene">
    {#each characters as { id: character, name, tags } (character)}
      {#each tags as tag (tag)}
        <CommandButton small command={{ type: 'cast.tag', character, tag, on: false }}>
          <span>Bring <bdi>{name}</bdi> back <span class="hint">({tag})</span></span>
        </CommandButton>
      {/each}
      {#if sitsOut(room.game, character)}
        <SitOutButton {scene} {character}>
          <span>Bring <bdi>{name}</bdi> back <span class="hint">(sitting out)</span></span>
        </SitOutButton>
      {/if}
    {/each}
  </div>
{/if}

<!-- When a scene cannot go on for want of characters, one press brings each of them back. -->
<script lang="ts">
  import { sitsOut, type CastMember, type Command, type PipScene } from '@open-stakes/rules';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import NameButtons from '../NameButtons.svelte';

  const { scene, characters }: { scene: PipScene; characters: CastMember[] } = $props();
  const room = getRoom();
</script>

{#snippet wayBack(name: string, reason: string, command: Command)}
  <CommandButton aria-label="Bring back {name} ({reason})" {command}>
    <small>Bring back</small>
    <bdi class="brief">{name}</bdi>
    <small class="hint">{reason}</small>
  </CommandButton>
{/snippet}

{#if characters.length > 0}
  <NameButtons label="Out of the scene">
    {#each characters as { id: character, name, tags } (character)}
      {#each tags as tag (tag)}
        {@render wayBack(name, tag, { type: 'cast.tag', character, tag, on: false })}
      {/each}
      {#if sitsOut(room.game, character)}
        {@render wayBack(name, 'sitting out', {
          type: 'pips.sitOut',
          scene: scene.id,
          character,
          out: false,
        })}
      {/if}
    {/each}
  </NameButtons>
{/if}

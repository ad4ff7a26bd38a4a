<!-- An NPC who is on stage: their place in the roster, and what lasts only for this scene. -->
<script lang="ts">
  import { NPC_TAGS, type Npc, type NpcTag } from '@open-stakes/rules';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { capitalised } from '../../games/tic/look.ts';
  import NpcEditor from '../prep/roster/NpcEditor.svelte';

  const { npc, onclose }: { npc: Npc; onclose: () => void } = $props();
  const room = getRoom();

  const pipScene = $derived(room.game.pips.scene);
  const isDanger = $derived(pipScene?.dangers.some((danger) => danger.npc === npc.id));

  function toggled(tags: NpcTag[], tag: NpcTag): NpcTag[] {
    return tags.includes(tag) ? tags.filter((other) => other !== tag) : [...tags, tag];
  }
</script>

<NpcEditor item={npc.id} {onclose}>
  {#snippet onStage()}
    <div class="row" role="group" aria-label="Tags">
      {#each NPC_TAGS as tag (tag)}
        <CommandButton
          small
          aria-pressed={npc.tags.includes(tag)}
          command={{ type: 'tic.editNpc', npc: npc.id, tags: toggled(npc.tags, tag) }}
        >
          {capitalised(tag)}
        </CommandButton>
      {/each}
    </div>
    <div class="row">
      <CommandButton small command={{ type: 'npc.leave', npc: npc.id }}>
        Have them leave
      </CommandButton>
      {#if pipScene && !isDanger}
        <CommandButton
          small
          command={{ type: 'pips.addDanger', scene: pipScene.id, name: npc.name }}
        >
          Make them a danger
        </CommandButton>
      {/if}
      <CommandButton small variant="quiet" command={{ type: 'tic.removeNpc', npc: npc.id }}>
        Remove without a word
      </CommandButton>
    </div>
  {/snippet}
</NpcEditor>

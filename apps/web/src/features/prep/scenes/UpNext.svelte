<!-- In free play, the next unplayed scenes are one click from starting. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import SceneTies from '../../ledger/SceneTies.svelte';
  import { LiveLibrary } from '../library/library.svelte.ts';
  import DeadInScene from './DeadInScene.svelte';
  import { npcsOf } from './summary.ts';

  const SHOWN = 3;
  const room = getRoom();
  const library = new LiveLibrary(room, SHOWN);
</script>

{#if library.scenes.length > 0}
  <div class="row" role="group" aria-label="Prepared">
    <span class="eyebrow" aria-hidden="true">Prepared</span>
    {#each library.scenes as { id, plan, cast, tracks } (id)}
      <CommandButton
        small
        icon={Play}
        aria-label="Start {plan.title}"
        command={{ type: 'scene.start', item: id, plan, cast, tracks }}
        whyNot={library.whyNotUse}
      >
        <bdi>{plan.title}</bdi>
      </CommandButton>
    {/each}
  </div>
  {#each library.scenes as scene (scene.id)}
    {const npcs = $derived(npcsOf(room.view, scene))}
    {#if npcs.length > 0}<DeadInScene title={scene.plan.title} {npcs} />{/if}
    <SceneTies {scene} />
  {/each}
{/if}

<style>
  div {
    justify-content: center;
  }
</style>

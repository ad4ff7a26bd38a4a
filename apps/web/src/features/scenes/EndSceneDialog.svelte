<script lang="ts">
  import {
    byId,
    costsOfEndingScene,
    countOf,
    isolateNames,
    owedBargains,
    tellOrigin,
    type BargainFate,
    type Scene,
  } from '@open-stakes/rules';
  import Dialog from '../../ui/Dialog.svelte';
  import TextField from '../../ui/TextField.svelte';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';

  const { scene, onclose }: { scene: Scene; onclose: () => void } = $props();
  const room = getRoom();

  let title = $state('');

  const owed = $derived(owedBargains(room.game));
  const stillOwed = $derived(`The devil is still owed ${countOf(owed.length, 'bargain')}`);

  function end(fate?: BargainFate) {
    return { type: 'scene.end', scene: scene.id, owed: fate, title } as const;
  }

  function endOnEnter({ key, isComposing }: KeyboardEvent) {
    if (key === 'Enter' && !isComposing && owed.length === 0) void room.send(end());
  }
</script>

<Dialog title={owed.length > 0 ? stillOwed : 'End the scene?'} {onclose}>
  {#if owed.length > 0}
    <p>A bargain comes true in its scene. Carrying it over or waiving it shows as your ruling.</p>
    <ul class="bare-list stack">
      {#each owed as { id: bargain, character, text, made } (bargain)}
        <li class="card row">
          <p class="debt">
            <bdi class="display">{byId(room.game.characters, character)?.name}</bdi>
            <span class="typed">{text}</span>
            {#if made && made.scene !== scene.id}
              <span class="hint typed">{isolateNames(tellOrigin(made))}</span>
            {/if}
          </p>
          {#if owed.length > 1}
            <CommandButton small command={{ type: 'pips.fulfil', bargain }}>Fulfil</CommandButton>
            <CommandButton small command={{ type: 'pips.waive', bargain }}>Waive</CommandButton>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
  {#each costsOfEndingScene(room.game) as cost, index (index)}<p class="typed">
      {isolateNames(cost)}
    </p>{/each}
  {#if scene.title === ''}
    <TextField
      label="Name this scene"
      hint="Optional. It heads the scene in the chronicle."
      onkeydown={endOnEnter}
      bind:value={title}
    />
  {/if}
  <p class="hint">
    The room returns to free play. Repeats, and whatever else lasts a scene, are cleared.
  </p>

  {#snippet actions()}
    {#if owed.length > 0}
      <CommandButton command={end('waive')}>Waive and end</CommandButton>
      <CommandButton command={end('carry')}>Carry over and end</CommandButton>
      <CommandButton variant="primary" command={end('fulfil')}>Fulfil and end</CommandButton>
    {:else}
      <CommandButton variant="primary" command={end()}>End the scene</CommandButton>
    {/if}
  {/snippet}
</Dialog>

<style>
  .debt {
    display: grid;
    flex: 1 1 10rem;
    justify-items: start;
  }

  bdi {
    color: var(--caution);
    font-weight: 600;
  }
</style>

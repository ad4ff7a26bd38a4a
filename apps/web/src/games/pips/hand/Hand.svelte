<script lang="ts">
  import { isInPlay, pipHandOf, sitsOut, type CastMember, type PipScene } from '@open-stakes/rules';
  import { untrack } from 'svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import { isLeftOver, turnWordsOf } from '../../../room/shared-texts.ts';
  import HandDice from '../HandDice.svelte';
  import SitOutButton from '../SitOutButton.svelte';
  import Choosing from './Choosing.svelte';
  import { PriceDraft } from './price-draft.svelte.ts';
  import Turn from './Turn.svelte';
  import UnsentPrice from './UnsentPrice.svelte';

  const { scene, character }: { scene: PipScene; character: CastMember } = $props();
  const room = getRoom();

  const id = $derived(character.id);
  const hand = $derived(pipHandOf(room.game, id));
  const draft = $derived(new PriceDraft(room, id));

  // What was left unsent in one scene must not be sent in the next.
  const sceneId = $derived(scene.id);
  $effect(() => {
    if (!isLeftOver(room, `pip-scene:${id}`, sceneId)) return;
    untrack(() => {
      draft.clear();
      if (room.character?.id === id) turnWordsOf(room).value = '';
    });
  });
</script>

<div class="stack hand" role="group" aria-label="Pip dice">
  {#if sitsOut(room.game, character.id)}
    <div class="line">
      <p class="hint">Nobody is waiting for you. Your dice stay as they are.</p>
      <SitOutButton {scene} character={character.id} />
    </div>
  {:else if !isInPlay(character) && !hand?.pips}
    <p class="hint">You are out of the scene until the GM brings you back.</p>
  {:else if !hand}
    <div class="line">
      <HandDice
        character={character.id}
        size={scene.phase === 'questions' ? '1.625rem' : '2.25rem'}
      />
      {#if scene.phase === 'questions'}
        <p class="hint">Ask what you need to know. The GM then calls the roll.</p>
      {:else}
        <CommandButton
          variant="primary"
          wide
          command={{ type: 'pips.roll', scene: scene.id, character: character.id }}
        >
          Roll pip dice
        </CommandButton>
      {/if}
    </div>
  {:else if !hand.pips}
    <Choosing {scene} {hand} {draft} />
  {:else}
    <UnsentPrice {scene} character={character.id} {draft} />
    <Turn {scene} {character} />
  {/if}
</div>

<style>
  .hand {
    gap: var(--space-2);
  }

  .line {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
  }

  .hint {
    font-size: var(--text-xs);
    line-height: 1.25;
  }
</style>

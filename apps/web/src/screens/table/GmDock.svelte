<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { PRACTICE_PIP_SCENE } from '../../features/practice/pip-scene.ts';
  import { hasPlayedPips } from '../../features/practice/progress.ts';
  import { isPractising } from '../../features/practice/seats.ts';
  import TablePictures from '../../features/prep/TablePictures.svelte';
  import EndSceneButton from '../../features/scenes/EndSceneButton.svelte';
  import { PIPS, TIC } from '../../games/index.ts';
  import { getRoom } from '../../room/room.svelte.ts';
  import SceneControls from '../../features/scenes/SceneControls.svelte';
  import UndoButton from '../../features/undo/UndoButton.svelte';
  import Button from '../../ui/Button.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { loadGmCode } from './gm-code.ts';

  loadGmCode();

  const room = getRoom();
  const cramped = new MediaQuery('(max-width: 40rem), (max-height: 30rem)');

  const practising = $derived(
    isPractising(room.client.link.room) && !hasPlayedPips(room.view, room.feed),
  );

  /** The pip round in which the GM asked for the Stakes panel. */
  let unfoldedIn = $state<string | null>(null);
  const pipScene = $derived(room.game.pips.scene);
  const round = $derived(pipScene?.round?.id ?? pipScene?.id ?? null);
  // A pip scene seldom needs the Stakes, and a phone needs the room for its stage.
  const foldable = $derived(cramped.current && pipScene && room.game.tic.calls.length === 0);
  const folded = $derived(foldable && unfoldedIn !== round);
</script>

{#snippet endScene()}<EndSceneButton primary />{/snippet}

<div class="stack desk">
  <TablePictures />
  <Lazy load={PIPS.loadDesk} props={{ endScene }} />
  <div hidden={folded}><Lazy load={TIC.loadDesk} props={{}} /></div>
  <div class="row scene">
    {#if foldable}
      <Button small aria-expanded={!folded} onclick={() => (unfoldedIn = folded ? round : null)}>
        Stakes
      </Button>
    {/if}
    <SceneControls pipScene={practising ? PRACTICE_PIP_SCENE : undefined} />
    <span class="undo"><UndoButton /></span>
  </div>
</div>

<style>
  .desk {
    gap: var(--space-2);
    max-width: 56rem;
    margin-inline: auto;
  }

  .scene {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }

  .undo {
    display: flex;
    flex: 1 1 9rem;
    justify-content: flex-end;
    min-width: 0;
    container: undo / inline-size;
  }

  @container dock (width < 30rem) {
    .scene {
      gap: var(--space-1);
      padding-top: var(--space-1);
    }

    /* On a phone it shares a line with the scene's buttons, if need be as an icon alone. */
    .undo {
      flex-basis: var(--target);
    }
  }
</style>

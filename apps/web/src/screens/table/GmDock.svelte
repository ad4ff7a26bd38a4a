<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import MapIcon from '@lucide/svelte/icons/map';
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

  void loadGmCode();

  const room = getRoom();
  const cramped = new MediaQuery('(max-width: 40rem), (max-height: 30rem)');
  const phone = new MediaQuery('(width < 34rem), (height < 30rem)');
  const sideways = new MediaQuery('(height < 30rem)');
  const keyboardUp = new MediaQuery('(height < 26rem) and (width < 34rem)');

  const practising = $derived(
    isPractising(room.client.link.room) && !hasPlayedPips(room.view, room.feed),
  );

  let choosesBoard = $state(false);

  /** The part of a scene in which the GM asked for the Stakes panel. */
  let unfoldedIn = $state<string | null>(null);
  const pipScene = $derived(room.game.pips.scene);
  const part = $derived.by(() => {
    // On a phone the panel folds again at each call and roll, since they need the stage.
    const { calls, rolls } = room.game.tic;
    const dice = cramped.current ? [calls.length, Object.keys(rolls).length] : [];
    return [pipScene?.round?.id ?? room.game.scene?.id, pipScene?.phase, ...dice].join();
  });
  // A pip scene seldom needs the Stakes, and least of all while the GM is busy with its dangers.
  const isBusy = $derived(pipScene?.phase === 'dangers' || pipScene?.phase === 'judgement');
  const hasCall = $derived(room.game.tic.calls.length > 0);
  /** A clash has a ruling to offer for each Choice in it. */
  const hasClash = $derived(room.game.tic.calls.some(({ kind }) => kind === 'all'));
  /** Each call has a row on the panel, and declarations share one. */
  const rows = $derived(room.game.tic.calls.length + Math.min(room.game.tic.proposals.length, 1));
  const foldable = $derived.by(() => {
    if (pipScene) return cramped.current || isBusy || hasCall;
    if (keyboardUp.current) return hasCall;
    return phone.current && (hasClash || rows > (sideways.current ? 1 : 2));
  });
  const folded = $derived(foldable && unfoldedIn !== part);
  /** A phone has room for one game's panel at a time. */
  const stakesAlone = $derived(phone.current && foldable && !folded);
</script>

{#snippet endScene()}<EndSceneButton primary />{/snippet}

<div class={['stack', 'desk', { stakesAlone, hasCall, marking: room.isMarking }]}>
  <TablePictures />
  {#if !stakesAlone}
    <div class="pips">
      <Lazy load={PIPS.loadDesk} props={{ endScene }} />
    </div>
  {/if}
  <div class="tic"><Lazy load={TIC.loadDesk} props={{ endScene, folded }} /></div>
  <div class={['row', 'scene', { seven: foldable && !pipScene }]}>
    {#if foldable}
      <Button
        small
        variant="quiet"
        icon={folded ? ChevronUp : ChevronDown}
        aria-expanded={!folded}
        onclick={() => (unfoldedIn = folded ? part : null)}
      >
        Stakes
      </Button>
    {/if}
    <SceneControls pipScene={practising ? PRACTICE_PIP_SCENE : undefined} />
    <Button small variant="quiet" icon={MapIcon} onclick={() => (choosesBoard = true)}>
      Board
    </Button>
    <span class="undo"><UndoButton /></span>
  </div>
</div>

{#if choosesBoard}
  <Lazy
    load={() => import('../../features/board/OpenDialog.svelte')}
    props={{ onclose: () => (choosesBoard = false) }}
  />
{/if}

<style>
  .desk {
    gap: var(--space-2);
    max-width: 56rem;
    margin-inline: auto;
  }

  .pips,
  .tic {
    display: contents;
  }

  .scene {
    flex-wrap: nowrap;
    gap: 0;
    margin-block: calc(-1 * var(--space-1));
  }

  .scene > :global(.button) {
    flex: none;
  }

  .undo {
    display: flex;
    flex: 1 1 9rem;
    justify-content: flex-end;
    min-width: var(--target);
    container: undo / inline-size;
  }

  @container dock (width < 30rem) {
    .desk {
      gap: var(--space-1);
    }

    .scene {
      margin-top: 0;
    }

    .scene > :global(.button:not(.bare)) {
      flex: 0 1 auto;
      padding-inline: var(--space-1);
      font-size: var(--text-xs);
    }

    .scene > :global(.button:not(.bare, [aria-expanded]) svg) {
      display: none;
    }

    /* Seven buttons leave no room for the arrow. */
    .seven > :global([aria-expanded].button:not(.bare) svg) {
      display: none;
    }

    /* On a phone it shares a line with the scene's buttons, if need be as an icon alone. */
    .undo {
      flex-basis: var(--target);
    }
  }

  /* Where both games' panels do not fit, a call comes first, unless the other has the focus. */
  :global([data-squeeze~='panel']) .hasCall > .pips:not(:focus-within),
  :global([data-squeeze~='panel']) .hasCall > .pips:focus-within + .tic {
    display: none;
  }

  /* With a phone's keyboard up, a card's marks need the stage, and a call waits until they close. */
  @media (height < 26rem) and (width < 34rem) {
    .marking:not(.stakesAlone) > .tic {
      display: none;
    }
  }
</style>

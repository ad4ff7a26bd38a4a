<script lang="ts">
  import Coins from '@lucide/svelte/icons/coins';
  import Settings2 from '@lucide/svelte/icons/settings-2';
  import {
    byId,
    countOf,
    dangersMayAct,
    dangerWarning,
    isolateNames,
    inTurnOrder,
    isDeserted,
    outWithPips,
    pipPhaseOf,
    reasonToEndScene,
    whyNobodyCanAct,
    withoutPipsYet,
    type PipScene,
  } from '@open-stakes/rules';
  import Button from '../../../ui/Button.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import type { DeskProps } from '../../game.ts';
  import { pipControlsOf } from '../controls.svelte.ts';
  import DangerLevelPicker from '../DangerLevelPicker.svelte';
  import Warning from '../Warning.svelte';
  import AddDanger from './AddDanger.svelte';
  import AdjustDialog from './AdjustDialog.svelte';
  import Awaited from './Awaited.svelte';
  import BringBack from './BringBack.svelte';
  import DangersAct from './DangersAct.svelte';
  import FullTrack from './FullTrack.svelte';
  import { guidanceFor, tellFullTrack } from './guidance.ts';
  import NextStep from './NextStep.svelte';
  import { offeringIn } from './offering.ts';
  import PrivateNotes from './PrivateNotes.svelte';
  import Selected from './Selected.svelte';

  const { scene, endScene }: DeskProps & { scene: PipScene } = $props();
  const room = getRoom();
  const controls = pipControlsOf(room);

  let adjusting = $state(false);
  const phase = $derived(pipPhaseOf(room.view) ?? scene.phase);
  const deserted = $derived(!scene.round && isDeserted(room.view));
  const spent = $derived(scene.round ? whyNobodyCanAct(room.game) : null);
  const missed = $derived.by(() => {
    if (deserted) return inTurnOrder(room.view);
    return spent ? outWithPips(room.game) : [];
  });

  const judged = $derived.by(() => {
    const { pips } = room.moment;
    if (pips?.phase !== 'judgement') return undefined;
    const actor = pips.players.find(({ who, turn }) => turn && who.id === controls.selected);
    return actor ?? byId(pips.threats, controls.selected);
  });

  /** Those whom the rounds began without. */
  const late = $derived(scene.round ? withoutPipsYet(room.view) : []);
  const offering = $derived(offeringIn(room));
  const attended = $derived(byId(late, controls.selected));
  const firstLate = $derived(attended ?? offering[0] ?? late[0]);

  /** Dice or a debt share the stage with the board. */
  const aside = $derived(room.moment.kind !== 'scene');

  /** Why the scene cannot or need not go on as usual. It takes the place of the guidance. */
  const advice = $derived.by(() => {
    if (deserted && missed.length > 0) {
      return 'Everyone is out of the scene. Bring someone back, or end it.';
    }
    if (deserted) return 'Nobody plays a character yet. Invite a player, or end the scene.';
    if (phase === 'judgement' && missed.length > 0) {
      return 'Bring someone back, or judge this round and end the scene.';
    }
    if (phase === 'dangers' && !dangersMayAct(room.game)) {
      return `${spent}. Dangers never get the final move.`;
    }
    return reasonToEndScene(room.view) ?? (phase === 'judgement' ? tellFullTrack(scene) : null);
  });
</script>

<section
  class={['stack', { begun: scene.round, attended, judging: phase === 'judgement' }]}
  aria-label="Pip panel"
>
  {#if phase === 'questions'}
    <div class="setup">
      <DangerLevelPicker
        hideLabel
        value={scene.dangerLevel}
        onchange={(dangerLevel) =>
          room.send({ type: 'pips.setDangerLevel', scene: scene.id, dangerLevel })}
      />
      <AddDanger {scene} />
    </div>
  {:else if phase === 'dangers' && scene.round && dangersMayAct(room.game)}
    {#key scene.round.id}<DangersAct round={scene.round} />{/key}
  {/if}
  <BringBack {scene} characters={missed} />

  {#if phase !== 'questions'}<Awaited {scene} />{/if}
  {#if phase !== 'rolling' && phase !== 'players'}<PrivateNotes
      withHidden={phase !== 'dangers'}
    />{/if}
  {#if phase === 'questions' || phase === 'dangers'}<Warning text={dangerWarning(room.view)} />{/if}

  <div class="step">
    <div class={['words', { judged, aside, guidance: !judged && !advice }]}>
      {#if judged}
        <Selected card={judged} />
      {:else}
        <p>{isolateNames(advice ?? guidanceFor(scene, phase))}</p>
      {/if}
    </div>
    <div class="controls">
      {#if !judged}
        <Button small variant="quiet" icon={Settings2} onclick={() => (adjusting = true)}>
          Adjust
        </Button>
      {/if}
      {#if judged && 'who' in judged}<FullTrack player={judged} />{/if}
      {#if !judged && phase === 'judgement'}
        <CommandButton
          small
          variant="quiet"
          icon={Coins}
          aria-label="Toss a coin"
          command={{ type: 'pips.tossCoin', scene: scene.id }}
        />
      {/if}
      {#if !judged && scene.round && firstLate}
        <span class="late">
          <Button small aria-expanded={!!attended} onclick={() => controls.toggle(firstLate.id)}>
            {offering.length > 0 ? countOf(offering.length, 'offer') : `${late.length} late`}
          </Button>
        </span>
      {/if}
      <NextStep {scene} {phase} {endScene} />
    </div>
  </div>
</section>

{#if adjusting}<AdjustDialog {scene} onclose={() => (adjusting = false)} />{/if}

<style>
  section {
    gap: var(--space-2);
  }

  .setup {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-2);
  }

  .step,
  .controls {
    display: flex;
    align-items: center;
    gap: var(--space-1) var(--space-2);
  }

  .step {
    flex-wrap: wrap;
  }

  .words {
    flex: 1000 1 15rem;
    min-width: 0;
    font-size: var(--text-sm);
    line-height: 1.3;
  }

  .guidance {
    color: var(--text-soft);
    font-size: var(--text-xs);
  }

  .controls {
    flex: 1 1 auto;
  }

  .controls > :global(:last-child) {
    flex-grow: 1;
  }

  .late {
    display: none;
  }

  :global([data-squeeze~='hints']) .words:not(.judged) {
    display: none;
  }

  /* A short screen needs the room for its stage. */
  @media (height < 40rem) and (width < 34rem), (height < 30rem) {
    .guidance {
      display: none;
    }
  }

  @media (height < 44rem) and (width < 34rem) {
    .judged.aside {
      --lines: 3;

      flex-basis: 8rem;
    }
  }

  @media (height < 26rem) and (width < 34rem) {
    .judged {
      --lines: 3;

      flex-basis: 8rem;
    }

    /* The marks need the room, and Adjust has the notes. */
    .judging > :global(.notes) {
      display: none;
    }

    /* There is room for the round or for a latecomer, and a button changes between them. */
    .late {
      display: flex;
      flex: none;
    }

    .begun:not(.attended) > :global(.choosing:not(:focus-within)),
    .attended > :global(:not(.choosing, .step, :focus-within)) {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>

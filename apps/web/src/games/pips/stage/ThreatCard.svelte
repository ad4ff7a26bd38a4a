<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Shield from '@lucide/svelte/icons/shield';
  import Skull from '@lucide/svelte/icons/skull';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import {
    byId,
    countersTo,
    listOf,
    type PipRound,
    type PipScene,
    type PipThreat,
  } from '@open-stakes/rules';
  import Badge from '../../../ui/Badge.svelte';
  import Lazy from '../../../ui/Lazy.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import { nameIn } from '../cast.ts';
  import Note from './Note.svelte';
  import Track from './Track.svelte';
  import { VERDICTS } from './verdicts.ts';

  interface Props {
    scene: PipScene;
    round: PipRound;
    threat: PipThreat;
    judging: boolean;
  }

  const { scene, round, threat, judging }: Props = $props();
  const room = getRoom();

  const danger = $derived(byId(scene.dangers, threat.danger));
  const target = $derived(nameIn(room, threat.target));
  const atMe = $derived(threat.target === room.character?.id);
  const counters = $derived(
    countersTo(round, threat).flatMap(({ character }) => nameIn(room, character) ?? []),
  );
  const looming = $derived(counters.length === 0 && !threat.mark && !danger?.defeated);
</script>

<li class={{ looming, atMe }}>
  <div class="about">
    <div class="row title">
      <bdi class="display">{danger?.name}</bdi>
      {#if target}
        <Note icon={Crosshair} color="var(--bad)" text="at {atMe ? 'you' : target}" />
      {/if}
    </div>
    {#if threat.text}<p class="hint typed">{threat.text}</p>{/if}
    <div class="row notes">
      {#if counters.length > 0}
        <Note icon={Shield} color="var(--good)" text="Countered by {listOf(counters)}" />
      {:else if judging && looming}
        <Note icon={TriangleAlert} color="var(--bad)" text="Likely to land" />
      {/if}
      {#if danger}<Track {danger} />{/if}
      {#if danger?.defeated}<Note icon={Skull} text="Defeated" />{/if}
      {#if threat.mark && !(judging && room.isGm)}
        <Badge color={VERDICTS[threat.mark].color}>{VERDICTS[threat.mark].text}</Badge>
      {/if}
    </div>
  </div>
  {#if judging && room.isGm && danger}
    <Lazy load={() => import('../desk/ThreatMarks.svelte')} props={{ threat, danger }} />
  {/if}
</li>

<style>
  li {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: var(--space-1);
    min-height: min(2.5rem, 7cqw);
    padding: 0.3rem var(--space-2) 0.3rem var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: inset 3px 0 var(--line-strong);
    animation: loom 300ms ease-out;
  }

  .looming {
    border-color: color-mix(in srgb, var(--bad) 45%, transparent);
    background: linear-gradient(
        100deg,
        color-mix(in srgb, var(--red-die) 16%, transparent),
        transparent 70%
      )
      var(--surface);
    box-shadow: inset 3px 0 var(--bad);
  }

  .looming.atMe {
    border-color: var(--bad);
  }

  .title,
  .notes {
    gap: 0 var(--space-2);
  }

  .hint {
    line-height: 1.3;
  }

  .title {
    justify-content: space-between;
  }

  .display {
    font-size: clamp(var(--text-sm), 2.6cqw, var(--text-md));
    font-weight: 600;
  }

  @keyframes loom {
    from {
      opacity: 0;
      scale: 1.06;
    }
  }
</style>

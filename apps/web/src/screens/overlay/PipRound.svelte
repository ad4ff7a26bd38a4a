<script lang="ts">
  import { byId, type PipPhase, type PipScene } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';

  const PHASES: Record<PipPhase, string> = {
    questions: 'The scene is set',
    rolling: 'Rolling for pips',
    dangers: 'The dangers act',
    players: 'The players act',
    judgement: 'Judgement',
  };
  const MOST_THREATS = 4;

  const { scene }: { scene: PipScene } = $props();
  const room = getRoom();

  const { round, dangerLevel, phase, dangers } = $derived(scene);
</script>

<div>
  <p class="eyebrow">Danger Level {dangerLevel}{round ? ` · Round ${round.number}` : ''}</p>
  <p class="display phase">{PHASES[phase]}</p>
</div>
{#each round?.threats.slice(-MOST_THREATS) ?? [] as threat (threat.id)}
  {const target = $derived(byId(room.game.characters, threat.target))}
  <p class="threat">
    <bdi>{byId(dangers, threat.danger)?.name}</bdi>
    {#if target}against <bdi>{target.name}</bdi>{/if}
    {#if threat.mark}<strong>· {threat.mark}</strong>{/if}
  </p>
{/each}

<style>
  .phase {
    color: var(--gold);
    font-size: var(--text-lg);
  }

  .threat {
    padding-inline-start: var(--space-2);
    border-inline-start: 0.2rem solid var(--bad);
    line-height: 1.3;
  }
</style>

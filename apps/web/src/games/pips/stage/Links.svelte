<!-- An arrow from each threat to its target, and a shield from each counter to its threat. -->
<script lang="ts">
  import Shield from '@lucide/svelte/icons/shield';
  import type { PipsShown, ThreatShown } from '@open-stakes/rules';
  import { middleOf, stateOf } from './standing.ts';

  /** `threats` are in the order in which they stand. */
  const { pips, threats }: { pips: PipsShown; threats: ThreatShown[] } = $props();
  const players = $derived(pips.players);

  const arrows = $derived(
    threats.flatMap((threat, index) => {
      const target = players.findIndex(({ who }) => who.id === threat.target?.id);
      if (target < 0) return [];
      const ends = { top: middleOf(index, threats), foot: middleOf(target, players) };
      return { id: threat.id, kind: stateOf(pips, threat), ...ends };
    }),
  );
  const counters = $derived(
    players.flatMap(({ turn }, index) => {
      const threat = threats.findIndex(({ id }) => id === turn?.counters);
      if (!turn || threat < 0) return [];
      const ends = { top: middleOf(threat, threats), foot: middleOf(index, players) };
      return { id: turn.id, kind: 'counter', ...ends };
    }),
  );
</script>

<div class={['links', { empty: threats.length === 0 }]} aria-hidden="true">
  {#each [...arrows, ...counters] as { id, kind, top, foot } (id)}
    {const path = $derived(`M${top} 0C${top} 75 ${foot} 25 ${foot} 100`)}
    <div class={['link', kind]}>
      <svg class="line" viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="casing" d={path} />
        <path class="core" d={path} />
      </svg>
      {#if kind === 'counter'}
        <span class="shield" style:left="{top}%"><Shield size="100%" /></span>
      {:else}
        <svg class="head" style:left="{foot}%" viewBox="0 0 10 10"><path d="M1 1h8L5 9z" /></svg>
      {/if}
    </div>
  {/each}
</div>

<style>
  .links {
    position: relative;
    min-height: var(--gap-for-buttons, var(--least-gap, 0.6em));
    isolation: isolate;
    pointer-events: none;
  }

  .empty {
    min-height: var(--gap-for-buttons, 0.3em);
  }

  .link {
    --tip: min(1.1em, 8cqh);

    position: absolute;
    inset: 0;
    color: var(--bad);
    animation: drawn 400ms ease-out;
    transform-origin: top;
  }

  svg {
    position: absolute;
    overflow: visible;
  }

  .line {
    width: 100%;
    height: calc(100% - var(--tip) * 0.7);
    fill: none;
  }

  /* It keeps a line clear over any picture. */
  .casing {
    stroke: var(--plate);
    stroke-width: 0.42em;
    vector-effect: non-scaling-stroke;
  }

  .core {
    stroke: currentColor;
    stroke-width: 0.18em;
    vector-effect: non-scaling-stroke;
  }

  .head {
    bottom: 0;
    width: var(--tip);
    height: var(--tip);
    fill: currentColor;
    stroke: var(--plate);
    stroke-linejoin: round;
    stroke-width: 2;
    paint-order: stroke;
    translate: -50%;
  }

  /* Where lines cross, the threats that nothing stops must be the ones that can be followed. */
  .looming,
  .lands {
    z-index: 1;
  }

  .lands .core {
    stroke-width: 0.28em;
  }

  .blunted {
    color: var(--caution);
  }

  :is(.countered, .blunted, .stopped, .defeated) .core {
    stroke-dasharray: 0.3em 0.3em;
  }

  .stopped,
  .defeated {
    z-index: -1;
    color: var(--line-strong);
    opacity: 0.6;
  }

  /* It stands a little aside, since a counter often runs along the arrow that it answers. */
  .counter {
    color: var(--good);
    transform-origin: bottom;
    translate: 0.8em;
  }

  .counter .line {
    height: calc(100% + 0.4em);
  }

  .shield {
    position: absolute;
    top: -0.15em;
    display: flex;
    width: calc(var(--tip) * 1.25);
    height: calc(var(--tip) * 1.25);
    translate: -50%;
  }

  .shield > :global(svg) {
    fill: var(--good);
    stroke: var(--plate);
  }

  @keyframes drawn {
    from {
      opacity: 0;
      scale: 1 0;
    }
  }
</style>

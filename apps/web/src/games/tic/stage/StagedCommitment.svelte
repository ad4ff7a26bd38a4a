<!-- The house lights go down for Total Commitment. It repeats the stage, and blocks nothing. -->
<script lang="ts">
  import { COMMITMENT_DIE, OUTCOME_NAMES, type FeedEntry } from '@open-stakes/rules';
  import Die from '../../../ui/dice/Die.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import ChoiceLine from '../ChoiceLine.svelte';
  import { colorOf, OUTCOME_COLORS } from '../look.ts';

  const LINGER_MS = 2400;

  const room = getRoom();
  let landed = $state.raw<ReturnType<typeof commitmentIn>>();

  const inTheAir = $derived(commitmentIn(room.rolling));
  const commitment = $derived(inTheAir ?? landed);

  function commitmentIn(entries: readonly FeedEntry[]) {
    return entries
      .map(({ body }) => body)
      .filter((body) => body.kind === 'tic.committed' || body.kind === 'tic.roll')
      .findLast((body) => body.kind === 'tic.committed' || body.committed);
  }

  $effect(() => room.onReveal((entries) => (landed = commitmentIn(entries) ?? landed)));

  $effect(() => {
    if (!landed) return;
    const timer = setTimeout(() => (landed = undefined), LINGER_MS);
    return () => clearTimeout(timer);
  });

  /** On a phone the stage may be behind another tab, and the commitment is for every screen. */
  function overEverything(curtain: HTMLElement) {
    document.body.append(curtain);
    return () => curtain.remove();
  }
</script>

<div class="curtain" hidden={!commitment} aria-hidden="true" {@attach overEverything}>
  {#if commitment}
    {const roll = $derived(commitment.kind === 'tic.roll' ? commitment : null)}
    <bdi class="eyebrow">{commitment.who.name}</bdi>
    <p class="line"><ChoiceLine choice={commitment.choice} committed /></p>
    <Die
      sides={COMMITMENT_DIE}
      face={roll?.dice[0].face}
      color={colorOf(commitment.choice)}
      size="min(14rem, 34vmin)"
      tumbling={inTheAir !== undefined}
    />
    <p class="display verdict" style:color={roll && OUTCOME_COLORS[roll.outcome]}>
      {#if roll && !inTheAir}{OUTCOME_NAMES[roll.outcome]}{/if}
    </p>
  {/if}
</div>

<style>
  .curtain {
    position: fixed;
    inset: 0;
    z-index: 50;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-4);
    padding: var(--space-5);
    background:
      radial-gradient(45vmin at center, var(--glow), transparent),
      radial-gradient(80vmin at center, var(--glow), transparent),
      color-mix(in srgb, var(--sunken) 96%, transparent);
    text-align: center;
    animation: dim 250ms ease-out;
    pointer-events: none;
  }

  .eyebrow {
    color: var(--gold);
    font-size: var(--text-md);
  }

  .line,
  .verdict {
    font-size: var(--text-2xl);
    line-height: 1.2;
    text-wrap: balance;
  }

  .verdict {
    min-height: 1.2em;
    font-weight: 650;
  }

  @keyframes dim {
    from {
      opacity: 0;
    }
  }
</style>

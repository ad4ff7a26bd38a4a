<script lang="ts">
  import Lazy from '../../ui/Lazy.svelte';
  import { getRoom } from '../../room/room.svelte.ts';

  const room = getRoom();

  const alone = $derived(room.isGm && room.view.seats.length === 1);
  const hasBegun = $derived(room.game.session > 1 || room.feed.some(({ scene }) => scene !== null));
  const { headline, next } = $derived.by(() => {
    if (room.view.safety.paused) return { headline: 'Take a breath', next: '' };
    if (alone) return { headline: 'Gather your table', next: '' };
    if (room.isGm) {
      const next = 'Set the scene in your own words. When something is at risk, roll Stakes.';
      return { headline: 'The stage is yours', next };
    }
    if (!room.actor) return { headline: 'Between scenes', next: 'The story will unfold here.' };
    if (!room.character) return { headline: 'Welcome to the table', next: 'Take your dice below.' };
    const next = 'Say what you do, or declare a Choice. If it is risky, the GM rolls the Stakes.';
    return { headline: hasBegun ? 'Between scenes' : 'The curtain is about to rise', next };
  });
</script>

<div class={['stack', 'plate', { alone }]}>
  <h2>{headline}</h2>
  {#if next}<p class="hint">{next}</p>{/if}
  {#if alone && !room.view.safety.paused}<Lazy
      load={() => import('./GmWelcome.svelte')}
      props={{}}
    />{/if}
</div>

<style>
  div {
    gap: var(--space-2);
    width: min(30rem, 100%);
    margin-inline: auto;
    text-align: center;
    text-wrap: balance;
  }

  h2 {
    margin-bottom: var(--space-1);
    font-size: var(--text-xl);
  }

  /* It only fills an empty stage, so it gives way to whatever can be used there. */
  :global([data-squeeze~='lines']) .hint,
  :global([data-squeeze~='words']) div:not(.alone) {
    display: none;
  }

  @container moment (height < 7em) {
    div {
      gap: 0;
      padding-block: var(--space-1);
    }

    h2 {
      margin-bottom: 0;
      font-size: var(--text-md);
    }
  }
</style>

<!-- A debt that is called in. Its answer stays for a breath, in the place of `children`. -->
<script lang="ts">
  import { byId, debtToldBy, type DebtShown } from '@open-stakes/rules';
  import type { Snippet } from 'svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { getRoom } from '../../room/room.svelte.ts';

  const ANSWER_MS = 3000;

  const { children }: { children?: Snippet } = $props();
  const room = getRoom();

  let answered = $state.raw<DebtShown | null>(null);
  const shown = $derived.by(() => {
    const { moment } = room;
    if (moment.kind === 'debt') return moment;
    return moment.kind === 'scene' || moment.kind === 'free-play' ? answered : null;
  });
  const open = $derived(shown?.fate === null ? byId(room.game.ledger, shown.debt.item) : undefined);

  $effect(() =>
    room.onReveal((entries) => {
      answered = entries.map(debtToldBy).find((told) => told?.fate) ?? null;
    }),
  );

  $effect(() => {
    if (!answered) return;
    const timer = setTimeout(() => (answered = null), ANSWER_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if shown}
  <section class="stack" aria-label="Debt called in">
    {#key shown.debt.item}
      <Lazy load={() => import('./DebtCard.svelte')} props={{ shown }} />
    {/key}
    {#if room.isGm && open}
      <div class="row">
        <Lazy load={() => import('./DebtButtons.svelte')} props={{ item: open }} />
      </div>
    {/if}
  </section>
{/if}
{#if !shown?.fate}{@render children?.()}{/if}

<style>
  section {
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    font-size: var(--debt-size, clamp(0.8rem, min(3.6cqh, 4cqw), 1.4rem));
  }

  /* The answer stays in reach on a stage too short for the whole note. */
  .row {
    position: sticky;
    bottom: 0;
    justify-content: center;
  }
</style>

<!-- What a call asks, of whom, and what has been declared so far. -->
<script lang="ts">
  import Skull from '@lucide/svelte/icons/skull';
  import {
    awaitedResister,
    byId,
    CHOICE_NAMES,
    inOrder,
    isRolled,
    listOf,
    opponentOf,
    undeclared,
    type CallShown,
  } from '@open-stakes/rules';
  import Badge from '../../../ui/Badge.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import AttemptLine from './AttemptLine.svelte';

  const { called }: { called: CallShown } = $props();
  const { call, stakes, declarations } = $derived(called);
  const room = getRoom();

  const opponent = $derived(opponentOf(room.game, call));
  const clashing = $derived(call.kind === 'all' && call.attempts.length > 1);
  const closed = $derived(call.healing ? [] : call.closed.map((choice) => CHOICE_NAMES[choice]));

  const nameOf = (id: string) => byId(room.game.characters, id)?.name ?? '';

  const question = $derived.by(() => {
    const resister = awaitedResister(room.game, call);
    if (resister) {
      const attackers = call.characters.length > 0 ? ` ${listOf(call.characters.map(nameOf))}` : '';
      return `${resister.name}, how do you resist${attackers}?`;
    }
    const names = undeclared(call).map(nameOf);
    if (names.length > 0) return `${listOf(names)}, what do you choose?`;
    if (call.attempts.length > 0) return null;
    return call.characters.length > 0 ? 'The Stakes still stand.' : 'What do you choose?';
  });
</script>

{#if question}<p class="display question typed">{inOrder(question)}</p>{/if}
{#if call.reason}<p class="typed reason">{call.reason}</p>{/if}

<div class="row badges">
  {#if call.kind === 'each'}<Badge>Each rolls</Badge>{/if}
  {#if call.kind === 'all'}<Badge>
      {clashing ? 'Clash: smallest die first' : 'All declare'}
    </Badge>{/if}
  {#if opponent && !stakes.resisted}<Badge>
      Against <bdi>{opponent.name}</bdi>
    </Badge>{/if}
  {#if call.lethal}<Badge color="var(--bad)" icon={Skull}>Lethal</Badge>{/if}
  {#if closed.length > 0}<Badge>Closed: {listOf(closed)}</Badge>{/if}
  {#if call.chaosStands}<Badge>Chaos stands</Badge>{/if}
</div>
{#if call.fumble}<p class="hint typed">On a fumble: {call.fumble}</p>{/if}

{#if declarations.length > 0}
  <ol class="bare-list stack">
    {#each declarations as declaration (declaration.attempt.lead.character)}
      <li>
        <AttemptLine
          {declaration}
          resisted={stakes.resisted}
          alone={declarations.length === 1 && !question}
        />
      </li>
    {/each}
  </ol>
{/if}
{#if call.kind === 'all' && call.rollsMade > 0 && !isRolled(call)}
  <p class="hint">New Stakes are coming. Those still to roll may change or stand down.</p>
{/if}

<style>
  .question {
    font-size: var(--figure-text);
  }

  .reason {
    color: var(--text-soft);
    font-style: italic;
  }

  .badges {
    justify-content: var(--figure-align);
    gap: var(--space-1);
  }

  /* stylelint-disable-next-line plugin/browser-compat -- without it, only a small gap is left */
  .badges:not(:has(:global(*))) {
    display: none;
  }

  ol {
    gap: var(--space-2);
  }
</style>

<!-- What the GM may rule before a call is rolled: a repeat that is waived, and who goes first. -->
<script lang="ts">
  import {
    CHOICE_NAMES,
    dieOfAttempt,
    frontRunners,
    standingDie,
    undeclared,
    type Call,
  } from '@open-stakes/rules';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';

  const { call, ondone }: { call: Call; ondone?: () => void } = $props();
  const room = getRoom();

  const candidates = $derived.by(() => {
    if (call.kind !== 'all' || undeclared(call).length > 0) return [];
    const first = frontRunners(room.game, call);
    return first.length > 1 ? call.attempts : call.attempts.filter((each) => !first.includes(each));
  });
  /** So many share one label, or they would take three rows of a phone. */
  const isList = $derived(candidates.length > 2);
</script>

{#snippet buttons()}
  {#each candidates as { lead: { character }, choice, committed } (character)}
    {const name = $derived(CHOICE_NAMES[choice] + (committed ? ' (d20)' : ''))}
    <CommandButton
      small
      variant="quiet"
      aria-label="Put {name} first"
      command={{ type: 'tic.putFirst', call: call.id, character }}
      {ondone}
    >
      {isList ? name : `Put ${name} first`}
    </CommandButton>
  {/each}
{/snippet}

{#each call.attempts as attempt (attempt.lead.character)}
  {const { choice } = $derived(attempt)}
  {const { owner, sides } = $derived(dieOfAttempt(room.game, call, attempt))}
  {#if sides < standingDie(owner.sheet.dice[choice])}
    <CommandButton
      small
      variant="quiet"
      command={call.healing
        ? { type: 'tic.liftRest', character: owner.id }
        : { type: 'tic.setDie', character: owner.id, choice, repeats: 0 }}
      {ondone}
    >
      <!-- Where each rolls, the Choice alone may not say whose die it is. -->
      {#if call.attempts.some((other) => other !== attempt && other.choice === choice)}
        <span>Waive <bdi>{owner.name}</bdi>’s repeat</span>
      {:else}
        Waive the repeat of {CHOICE_NAMES[choice]}
      {/if}
    </CommandButton>
  {/if}
{/each}
{#if isList}
  <div class="row"><span class="hint" aria-hidden="true">Put first:</span>{@render buttons()}</div>
{:else}
  {@render buttons()}
{/if}

<style>
  div {
    order: 1;
    width: 100%;
    gap: 0;
  }

  bdi {
    display: inline-block;
    max-width: 7em;
    overflow: hidden;
    text-overflow: ellipsis;
    vertical-align: bottom;
    white-space: nowrap;
  }

  @container dock (width < 30rem) {
    .hint {
      font-size: var(--text-xs);
    }

    div > :global(.button.small) {
      flex: 1 1 auto;
      padding-inline: 2px;
      font-size: var(--text-xs);
    }
  }
</style>

<!-- What the GM may rule on an attempt before it is rolled. -->
<script lang="ts">
  import {
    awaitsChaosRuling,
    byId,
    CHOICE_NAMES,
    DIE_SIZES,
    dieOfAttempt,
    stakesDieFor,
    standingDie,
    type Attempt,
    type Call,
  } from '@open-stakes/rules';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';

  const { call, attempt }: { call: Call; attempt: Attempt } = $props();
  const room = getRoom();

  const { choice } = $derived(attempt);
  const about = $derived({ call: call.id, character: attempt.lead.character });
  const name = $derived(byId(room.game.characters, about.character)?.name);
  const { owner, sides } = $derived(dieOfAttempt(room.game, call, attempt));
  /** Where each rolls, the Choice alone may not say whose die it is. */
  const isShared = $derived(call.attempts.filter((each) => each.choice === choice).length > 1);
</script>

{#if awaitsChaosRuling(room.game, call, attempt)}
  <div class="row chaos" role="group" aria-label="Ruling on Chaos">
    <p class="hint"><bdi>{name}</bdi> chose Chaos. Does it change the problem?</p>
    <CommandButton variant="primary" command={{ type: 'tic.ruleChaos', ...about }}>
      Keep the Stakes
    </CommandButton>
    {#each DIE_SIZES.filter((size) => size !== stakesDieFor(call, choice)) as stakes (stakes)}
      <CommandButton
        aria-label="Resize Chaos to d{stakes}"
        command={{ type: 'tic.ruleChaos', ...about, stakes }}
      >
        d{stakes}
      </CommandButton>
    {/each}
  </div>
{/if}
{#if sides < standingDie(owner.sheet.dice[choice])}
  <CommandButton
    small
    variant="quiet"
    command={call.healing
      ? { type: 'tic.liftRest', character: owner.id }
      : { type: 'tic.setDie', character: owner.id, choice, repeats: 0 }}
  >
    {#if isShared}
      <span>Waive <bdi class="owner">{owner.name}</bdi>’s repeat</span>
    {:else}
      Waive the repeat of {CHOICE_NAMES[choice]}
    {/if}
  </CommandButton>
{/if}

<style>
  .chaos {
    order: -1;
    width: 100%;
    gap: var(--space-1);
  }

  .owner {
    display: inline-block;
    max-width: 7em;
    overflow: hidden;
    text-overflow: ellipsis;
    vertical-align: bottom;
    white-space: nowrap;
  }

  p {
    flex: 1 1 10rem;
    color: var(--chaos);
  }

  @container dock (width < 30rem) {
    .chaos {
      gap: 2px;
    }

    p {
      flex-basis: 100%;
      font-size: var(--text-xs);
      line-height: 1.25;
    }

    .chaos > :global(.button) {
      flex: 1 1 min-content;
      padding-inline: var(--space-1);
      font-size: var(--text-sm);
    }
  }
</style>

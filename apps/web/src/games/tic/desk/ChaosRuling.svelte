<!-- Chaos is not rolled until the GM has said whether it changes the Stakes. -->
<script lang="ts">
  import { byId, DIE_SIZES, stakesDieFor, type Attempt, type Call } from '@open-stakes/rules';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';

  const { call, attempt }: { call: Call; attempt: Attempt } = $props();
  const room = getRoom();

  const { choice } = $derived(attempt);
  const about = $derived({ call: call.id, character: attempt.lead.character });
  const name = $derived(byId(room.game.characters, about.character)?.name);
</script>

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

<style>
  .chaos {
    order: -1;
    width: 100%;
    gap: var(--space-1);
  }

  /* A crowded panel asks about one at a time. */
  :global([data-squeeze~='hints'] .chaos) ~ .chaos {
    display: none;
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

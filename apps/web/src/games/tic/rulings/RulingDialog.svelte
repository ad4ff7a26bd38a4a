<script lang="ts">
  import {
    byId,
    OUTCOME_NAMES,
    OUTCOMES,
    suggestionsFor,
    type RecentRoll,
  } from '@open-stakes/rules';
  import Dialog from '../../../ui/Dialog.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import RollFaces from '../RollFaces.svelte';
  import SuggestionButton from './SuggestionButton.svelte';

  const { roll, onclose }: { roll: RecentRoll; onclose: () => void } = $props();
  const room = getRoom();

  let text = $state('');
  const npc = $derived(byId(room.game.tic.npcs, roll.opponent?.id)?.id ?? null);
</script>

<Dialog title="{roll.who.name}’s roll" {onclose}>
  <section class="stack">
    <TextField
      label="A consequence in your own words"
      placeholder="Someone on the balcony saw it all"
      bind:value={text}
    />
    <div class="row">
      {#each suggestionsFor(room.game, roll) as suggestion (suggestion.key)}
        <SuggestionButton roll={roll.id} {suggestion} {text} ondone={onclose} />
      {/each}
      <CommandButton
        small
        command={{ type: 'ledger.add', character: roll.owner.id, text, npc }}
        ondone={onclose}
      >
        Note it in the ledger
      </CommandButton>
    </div>
  </section>

  <section class="stack">
    <h3>Another outcome</h3>
    <div class="faces">
      <RollFaces {roll} size="2.5rem" />
      <p class="hint">
        The faces stay as they fell, and the feed shows your ruling beside them.
        {#if roll.taken.length > 0}The consequences that you applied stay, unless you undo them. A
          defeat can be taken off.{/if}
      </p>
    </div>
    <div class="row">
      {#each OUTCOMES.filter((outcome) => outcome !== roll.outcome) as outcome (outcome)}
        <CommandButton
          small
          command={{ type: 'tic.overrule', roll: roll.id, outcome, from: roll.outcome }}
          ondone={onclose}
        >
          {OUTCOME_NAMES[outcome]}
        </CommandButton>
      {/each}
    </div>
  </section>
</Dialog>

<style>
  section {
    gap: var(--space-2);
  }

  .faces {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
</style>

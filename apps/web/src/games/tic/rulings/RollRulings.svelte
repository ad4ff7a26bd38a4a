<!-- The GM's one-click follow-ups to a roll. None of them is ever required. -->
<script lang="ts">
  import Gavel from '@lucide/svelte/icons/gavel';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import {
    DEFEAT_NAMES,
    DEFEAT_TAKEN,
    isSuccess,
    loserOf,
    reversibleSteps,
    suggestionsFor,
    tellDefeat,
    type RecentRoll,
    type StepKind,
  } from '@open-stakes/rules';
  import Button from '../../../ui/Button.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import SuggestionButton from './SuggestionButton.svelte';
  import DefeatDialog from './DefeatDialog.svelte';
  import RulingDialog from './RulingDialog.svelte';

  const STEP_NAMES: Record<StepKind, string> = {
    assists: 'help',
    repetition: 'repeat',
    growth: 'growth',
    escalation: 'escalation',
    healing: 'healing',
    rest: 'rest',
    setback: 'setback',
  };

  const { roll }: { roll: RecentRoll } = $props();
  const room = getRoom();

  let dialog = $state<'defeat' | 'ruling' | null>(null);
  const dialogProps = $derived({ roll, onclose: () => (dialog = null) });

  const won = $derived(isSuccess(roll.outcome));
  const isFight = $derived(
    roll.defeat !== null || roll.opponent !== null || roll.choice === 'violence',
  );
  const unsettled = $derived(isFight && !roll.heals && !roll.taken.includes(DEFEAT_TAKEN));
  const healAgain = $derived({ type: 'tic.callHealing', character: roll.who.id } as const);
</script>

<div class="stack rulings" role="group" aria-label="Rulings on the roll">
  <div class="row">
    {#if unsettled && won && roll.defeat}
      <CommandButton
        small
        command={{
          type: 'tic.defeat',
          roll: roll.id,
          defeat: roll.defeat,
          loser: loserOf(roll).id,
        }}
      >
        <span><bdi>{loserOf(roll).name}</bdi> is {tellDefeat(roll.defeat)}</span>
      </CommandButton>
    {/if}
    {#if unsettled && (!won || (roll.outcome === 'cost' && roll.defeat))}
      <Button small onclick={() => (dialog = 'defeat')}>
        {won ? 'A messier defeat…' : 'The opponent names a defeat…'}
      </Button>
    {/if}
    {#each suggestionsFor(room.game, roll) as suggestion (suggestion.key)}
      <SuggestionButton roll={roll.id} {suggestion} />
    {/each}
    {#if roll.heals && !room.whyNot(healAgain)}
      <CommandButton small command={healAgain}>Try healing again</CommandButton>
    {/if}
  </div>
  <div class="row">
    {#each roll.defeats as { who, defeat } (who.id)}
      <CommandButton
        small
        variant={who.id === loserOf(roll).id ? 'quiet' : 'plain'}
        icon={Undo2}
        command={{ type: 'tic.liftDefeat', roll: roll.id, loser: who.id }}
      >
        <span>Take {DEFEAT_NAMES[defeat.kind]} off <bdi>{who.name}</bdi></span>
      </CommandButton>
    {/each}
    {#each reversibleSteps(room.game.tic, roll) as kind (kind)}
      <CommandButton
        small
        variant="quiet"
        icon={Undo2}
        command={{ type: 'tic.reverse', roll: roll.id, step: kind }}
      >
        No {STEP_NAMES[kind]}
      </CommandButton>
    {/each}
    <Button small variant="quiet" icon={Gavel} onclick={() => (dialog = 'ruling')}>
      Rule otherwise…
    </Button>
  </div>
</div>

{#if dialog === 'defeat'}
  <DefeatDialog {...dialogProps} />
{:else if dialog === 'ruling'}
  <RulingDialog {...dialogProps} />
{/if}

<style>
  .rulings {
    gap: 0;
    max-width: 100%;
  }

  .row {
    justify-content: center;
    gap: var(--space-1);
  }
</style>

<!-- The GM's one-click follow-ups to a roll. None of them is ever required. -->
<script lang="ts">
  import Gavel from '@lucide/svelte/icons/gavel';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import {
    byId,
    DEFEAT_NAMES,
    DEFEAT_TAKEN,
    isSuccess,
    loserOf,
    nameWithin,
    reversibleSteps,
    suggestionsFor,
    tellDefeat,
    type RecentRoll,
  } from '@open-stakes/rules';
  import { untrack } from 'svelte';
  import Button from '../../../ui/Button.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import SuggestionButton from './SuggestionButton.svelte';
  import DefeatDialog from './DefeatDialog.svelte';
  import ReverseButton from './ReverseButton.svelte';
  import RulingDialog from './RulingDialog.svelte';

  interface Props {
    roll: RecentRoll;
    /** On the stage, each automatic step is reversed from where it is told. */
    staged?: boolean;
    /** Only an open dialog is left. */
    hidden?: boolean;
    /** Told when a dialog opens and closes. */
    onwriting?: (isWriting: boolean) => void;
  }

  const { roll, staged = false, hidden = false, onwriting }: Props = $props();
  const room = getRoom();

  let dialog = $state<'defeat' | 'ruling' | null>(null);
  const dialogProps = $derived({ roll, onclose: () => (dialog = null) });
  $effect(() => {
    if (!dialog) return;
    untrack(() => onwriting?.(true));
    return () => onwriting?.(false);
  });

  const won = $derived(isSuccess(roll.outcome));
  const isFight = $derived(
    roll.defeat !== null || roll.opponent !== null || roll.choice === 'violence',
  );
  const unsettled = $derived(isFight && !roll.heals && !roll.taken.includes(DEFEAT_TAKEN));
  const healAgain = $derived({ type: 'tic.callHealing', character: roll.who.id } as const);
</script>

<div class="row" role="group" aria-label="Rulings on the roll" {hidden}>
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
  {#each roll.defeats as { who, defeat, mark } (who.id)}
    {const looms = $derived(
      mark?.kind === 'ledger' && byId(room.game.tic.pendingDefeats, mark.item),
    )}
    {const lifted = $derived(looms ? 'the threat' : `“${DEFEAT_NAMES[defeat.kind]}”`)}
    <CommandButton
      small
      variant={who.id === loserOf(roll).id ? 'quiet' : 'plain'}
      icon={Undo2}
      command={{ type: 'tic.liftDefeat', roll: roll.id, loser: who.id }}
    >
      <span>Lift {lifted} from <bdi>{nameWithin(who)}</bdi></span>
    </CommandButton>
  {/each}
  {#each staged ? [] : reversibleSteps(room.game.tic, roll) as step (step)}
    <ReverseButton roll={roll.id} {step} />
  {/each}
  <Button
    small
    variant="quiet"
    icon={Gavel}
    aria-label="Rule otherwise…"
    onclick={() => (dialog = 'ruling')}
  />
</div>

{#if dialog === 'defeat'}
  <DefeatDialog {...dialogProps} />
{:else if dialog === 'ruling'}
  <RulingDialog {...dialogProps} />
{/if}

<style>
  .row {
    justify-content: var(--align, center);
    max-width: 100%;
    gap: var(--space-1);
  }
</style>

<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import {
    byId,
    CHOICE_NAMES,
    isolateNames,
    hasSeenPlay,
    isGone,
    isInPlay,
    isRolled,
    isTooSoonToResist,
    listOf,
    pipHandOf,
    prospectOf,
    storyOf,
    tellStory,
    upNow,
    whyNotRollYet,
    type Character,
    type Choice,
  } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import Acts from './hand/Acts.svelte';
  import Choices from './hand/Choices.svelte';
  import { Hand } from './hand/hand.svelte.ts';
  import Intent from './hand/Intent.svelte';
  import OddsSplit from './hand/OddsSplit.svelte';
  import { lookAfterWaitingWords } from './hand/waiting-words.svelte.ts';
  import { CHOICE_MEANINGS } from './look.ts';

  interface Props {
    character: Character;
    /** Its roll must wait, while the other hand has something to answer. */
    yields?: boolean;
  }

  const { character, yields }: Props = $props();
  const room = getRoom();
  const hand = new Hand(room, () => character);
  lookAfterWaitingWords(room, hand);

  const { call, attempt } = $derived(hand);
  /** Nobody declares in a pip scene, so there the dice are only for a call. */
  const bare = $derived(room.game.scene?.game === 'pips' && !call);
  /** It holds a bargain's fields, or a turn's buttons. */
  const pipHandIsTall = $derived.by(() => {
    const pipHand = pipHandOf(room.game, character.id);
    if (!pipHand) return false;
    return !pipHand.pips || byId(upNow(room.view), character.id) !== undefined;
  });
  /** The pip hand stands above this one until a Choice is made. */
  const sharesDock = $derived(pipHandIsTall && call !== undefined && !attempt);
  /** For someone who can only help, the Help button does all that a die would. */
  const leavesItToHelp = $derived(hand.onlyHelps && !hand.resisting && !attempt);
  const maySwap = $derived(
    !hasSeenPlay(character.sheet) && room.game.tic.calls.length === 0 && !bare,
  );

  let swapping = $state(false);
  /** The call in which the player asked to name a defeat with a Choice other than Violence. */
  let aimingIn = $state<string | null>(null);
  const aims = $derived(
    attempt?.choice === 'violence' || !!attempt?.defeat || call?.healing || aimingIn === call?.id,
  );
  /** It has rows for both a defeat and help. */
  const crowded = $derived(hand.leads && aims && (call?.attempts.length ?? 0) > 1);

  const prompt = $derived.by(() => {
    if (call && hand.resisting && isTooSoonToResist(room.game, call)) {
      return 'You resist once they have made their Choice.';
    }
    if (hand.resisting) return 'Tap the Choice you resist with. Its die is rolled as the Stakes.';
    if ((!call || hand.onlyHelps) && !isInPlay(character)) {
      return `Out of the action: ${listOf(character.tags)}.`;
    }
    if (!call && hand.proposal) return 'Waiting for the GM. You can still change your Choice.';
    if (!call) return hand.selected ? explain(hand.selected) : '';
    if (attempt) {
      const wait = whyNotRollYet(room.game, call, attempt);
      if (wait) return wait.message;
      const lead = byId(room.game.characters, attempt.lead.character);
      if (lead && hand.helps) return `You are helping ${lead.name}, who rolls.`;
      return attempt.committed ? '' : explain(attempt.choice);
    }
    if (call.opponent === character.id) return 'You have resisted. Your die is the Stakes.';
    if (hand.onlyHelps) {
      const allCommitted =
        call.attempts.length > 0 && call.attempts.every((each) => each.committed);
      return allCommitted ? 'Nobody can help a Total Commitment.' : 'Help adds 1 to the best die.';
    }
    if (hand.resister) return `Pick a Choice. ${hand.resister.name}’s die will be the Stakes.`;
    return isRolled(call)
      ? 'Pick a Choice to beat the Stakes. A tie has a cost.'
      : 'Pick a Choice. The GM then rolls the Stakes.';
  });

  function endOfRepeat(): string {
    if (call?.healing) return 'a day';
    return room.game.tic.options.repetition === 'consecutive' ? 'another Choice' : 'the scene';
  }

  /** Why the die is the size that it is, or else what the Choice is for. */
  function explain(choice: Choice): string {
    const story = storyOf(character.sheet, choice, call?.healing);
    if (story.length === 1) return call && aims ? '' : `${CHOICE_MEANINGS[choice]}.`;
    const passes = story.some(({ cause }) => cause === 'repeated');
    const comfort = passes ? ` It is back after ${endOfRepeat()}.` : '';
    return `${CHOICE_NAMES[choice]}: ${tellStory(story)}.${comfort}`;
  }
</script>

{#if isGone(character) && !room.isGm}
  <Lazy load={() => import('./sheet/TakeDice.svelte')} props={{}} />
{:else if swapping && maySwap}
  <div class="stack hand">
    <Lazy load={() => import('./sheet/SwapDice.svelte')} props={{ character }} />
    <div class="row acts">
      <p class="hint swapping">
        Tap two dice to swap them. After your first roll or injury, only the GM can.
      </p>
      <Button onclick={() => (swapping = false)}>Done</Button>
    </div>
  </div>
{:else}
  <div class={['stack', 'hand', { yields }]}>
    <div class={[pipHandIsTall && { idle: bare, spare: leavesItToHelp, sharesDock }]}>
      <Choices {hand} {bare} />
    </div>
    {#if attempt && !hand.resister}
      <div class={['odds', { crowded }]}>
        <OddsSplit odds={prospectOf(room.game, character, attempt.choice).odds} />
      </div>
    {/if}
    {#if call && attempt && hand.leads && aims}
      <Lazy load={() => import('./hand/Aim.svelte')} props={{ call, attempt, character }} />
    {/if}
    {#if !bare}
      {const offersDefeat = $derived(call && hand.leads && !aims)}
      {#if prompt || offersDefeat}
        <p class={['hint', 'status', 'typed', { sharesDock }]}>
          {isolateNames(prompt)}
          {#if call && offersDefeat}
            <button type="button" onclick={() => (aimingIn = call.id)}>Name a defeat</button>
          {/if}
        </p>
      {/if}
      <div class={['row', 'acts', { crowded }]}>
        {#if maySwap}
          <Button
            variant="quiet"
            icon={ArrowLeftRight}
            aria-label="Swap dice"
            onclick={() => (swapping = true)}
          />
        {/if}
        {#if call || isInPlay(character)}<Intent {hand} {crowded} {sharesDock} />{/if}
        <Acts {hand} />
      </div>
    {:else if room.game.tic.calls.some(({ attempts }) => attempts.length > 0)}
      <div class="row acts"><Acts {hand} /></div>
    {/if}
  </div>
{/if}

<style>
  .hand {
    gap: var(--space-2);
  }

  .acts {
    justify-content: flex-end;
    gap: var(--space-1) var(--space-2);
  }

  .status {
    line-height: 1.25;
    text-align: center;
  }

  .swapping {
    flex: 1;
    line-height: 1.25;
  }

  .status button {
    /* It is as easy to tap as any button, and takes no more room than its line of text. */
    position: relative;
    min-height: var(--target);
    margin-block: calc((1rem - var(--target)) / 2);
    padding: 0;
    border: 0;
    background: none;
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }

  @container dock (width < 30rem) {
    .hand,
    .acts {
      gap: var(--space-1);
    }

    .acts > :global(.button) {
      padding-inline: var(--space-2);
    }

    .status {
      font-size: var(--text-xs);
    }
  }

  :global([data-squeeze~='hints']) .odds,
  :global([data-squeeze~='panel']) .status {
    display: none;
  }

  /* Its dice stay, so that the Choice can still be changed. */
  @media (height < 44rem) {
    .yields > :global(:not(:first-child, :focus-within)) {
      display: none;
    }
  }

  @media (height < 40rem) {
    .spare {
      display: none;
    }
  }

  @media (height < 26rem) {
    .status.sharesDock,
    .odds.crowded {
      display: none;
    }

    .acts.crowded {
      column-gap: 2px;
    }
  }

  /* With a phone's keyboard up, the player is writing and needs neither odds nor idle dice. */
  @media (height < 26rem) and (width < 34rem) {
    .idle,
    .sharesDock :global(.notes),
    .odds,
    .status {
      display: none;
    }
  }
</style>

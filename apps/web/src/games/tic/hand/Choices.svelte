<script lang="ts">
  import {
    attemptToJoin,
    byId,
    CHOICES,
    COMMITMENT_DIE,
    dieToRoll,
    helpCostsAPip,
    isBroken,
    isRolled,
    outlookOf,
    prospectOf,
    storyOf,
    successesIn,
    type Choice,
  } from '@open-stakes/rules';
  import { getRoom } from '../../../room/room.svelte.ts';
  import { percent } from '../look.ts';
  import ChoiceRow from './ChoiceRow.svelte';
  import ChoiceTile from './ChoiceTile.svelte';
  import type { Hand } from './hand.svelte.ts';

  /** `bare` leaves out the odds, where no roll is to be expected. */
  const { hand, bare }: { hand: Hand; bare: boolean } = $props();
  const room = getRoom();

  const sheet = $derived(hand.character.sheet);
  const slim = $derived(!hand.call || (hand.onlyHelps && !hand.resisting));
  const severalNumbers = $derived((hand.call?.results.length ?? 0) > 1);

  /** Making the same Choice as someone else is helping them, and the odds are then the pair's. */
  function joining(choice: Choice): string[] {
    const { call, character } = hand;
    if (!call || hand.resisting) return [];
    const hasJoined = hand.attempt?.choice === choice;
    const attempt = hasJoined ? hand.attempt : attemptToJoin(call, character.id, choice);
    if (!attempt || attempt.lead.character === character.id) return [];
    const costs = !hasJoined && helpCostsAPip(room.game, call, character.id);
    const lead = byId(room.game.characters, attempt.lead.character)?.name;
    return [`with ${lead ?? 'another'}`, ...(costs ? ['costs a pip'] : [])];
  }

  function tileFor(choice: Choice) {
    const healing = hand.call?.healing === true && choice === 'patience';
    const closed = hand.call?.closed.includes(choice) ?? false;
    const { sides, helpers, odds, against, grows } = prospectOf(room.game, hand.character, choice);
    const isOpen = !hand.call || !hand.whyNotTap(choice) || hand.selected === choice;
    const hasOdds = isOpen && !closed && !bare && !hand.resister;
    // The d20 stands in for their own die, whatever has happened to that.
    const committed = hand.attempt?.committed && hand.attempt.choice === choice;
    const isHelped = hand.leads && hand.attempt?.choice === choice && helpers > 0;
    const changes = committed ? [] : storyOf(sheet, choice, healing).slice(1);
    const causes = changes.map(({ cause }) => cause);
    const broken = !committed && isBroken(sheet.dice[choice]);
    return {
      sides: committed ? COMMITMENT_DIE : dieToRoll(sheet, choice, healing),
      chance: hasOdds ? percent(successesIn(odds), odds.outOf) : undefined,
      warning: closed ? 'Closed' : hasOdds && outlookOf(odds),
      injury: broken ? 'Broken' : causes.includes('injured') && 'injured',
      notes: [
        // Helpers can lend a larger die, and the odds are then that one's.
        isHelped && `as d${sides} + ${helpers}`,
        severalNumbers && hasOdds && against.face !== null && `against ${against.face}`,
        hand.call && isRolled(hand.call) && hasOdds && against.face === null && 'goes later',
        causes.includes('grown') && 'grown',
        causes.includes('repeated') && 'repeated',
        hand.call && hasOdds && grows === hand.character.id && 'can grow',
        ...(isOpen ? joining(choice) : []),
      ].filter((note) => typeof note === 'string' && note !== ''),
    };
  }
</script>

<ChoiceRow label="Choices">
  {#each CHOICES as choice, index (choice)}
    {const tile = $derived(tileFor(choice))}
    {const whyNot = $derived(hand.whyNotTap(choice))}
    <ChoiceTile
      {choice}
      {slim}
      {whyNot}
      sides={tile.sides}
      headline={tile.chance}
      pressed={hand.selected === choice}
      faint={hand.call !== undefined && whyNot !== null}
      shortcut={String(index + 1)}
      onclick={() => hand.tap(choice)}
    >
      {#if tile.warning}<span class={['warning', { closed: tile.warning === 'Closed' }]}>
          {tile.warning}
        </span>{/if}
      {#if tile.injury}<b class="injury">{tile.injury}</b>{/if}
      {#each tile.notes as note (note)}<span class="note">{note}</span>{/each}
    </ChoiceTile>
  {/each}
</ChoiceRow>

<style>
  .warning {
    color: var(--caution);
  }

  .injury {
    color: var(--bad);
  }

  .note {
    padding-inline: 2px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* The percentage and the Choice's line say as much. */
  @media (height < 40rem) {
    .warning:not(.closed) {
      display: none;
    }
  }
</style>

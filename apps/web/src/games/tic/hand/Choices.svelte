<script lang="ts">
  import {
    attemptToJoin,
    CHOICES,
    dieToRoll,
    hasChosen,
    helpCostsAPip,
    isBroken,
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

  const { hand, slim }: { hand: Hand; slim: boolean } = $props();
  const room = getRoom();

  const sheet = $derived(hand.character.sheet);
  const severalNumbers = $derived((hand.call?.results.length ?? 0) > 1);

  /** Making the same Choice as someone else is helping them. */
  function helpsForAPip(choice: Choice): boolean {
    const { call, character } = hand;
    if (!call || hand.resisting || hasChosen(call, character.id, choice)) return false;
    const joins = attemptToJoin(call, character.id, choice) !== undefined;
    return joins && helpCostsAPip(room.game, call, character.id);
  }

  function tileFor(choice: Choice) {
    const healing = hand.call?.healing === true && choice === 'patience';
    const closed = hand.call?.closed.includes(choice) ?? false;
    const { odds, against, grows } = prospectOf(room.game, hand.character, choice);
    const hasOdds = !closed && !slim && !hand.resister;
    const causes = storyOf(sheet, choice, healing)
      .slice(1)
      .map(({ cause }) => cause);
    return {
      sides: dieToRoll(sheet, choice, healing),
      chance: hasOdds ? percent(successesIn(odds), odds.outOf) : undefined,
      warning: closed ? 'Closed' : hasOdds && outlookOf(odds),
      notes: [
        severalNumbers && hasOdds && `against ${against.face}`,
        isBroken(sheet.dice[choice]) ? 'Broken' : causes.join(', '),
        hand.call && hasOdds && grows === hand.character.id && 'can grow',
        helpsForAPip(choice) && 'costs a pip',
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
      {#if tile.warning}<span class="warning">{tile.warning}</span>{/if}
      {#each tile.notes as note (note)}<span>{note}</span>{/each}
    </ChoiceTile>
  {/each}
</ChoiceRow>

<style>
  .warning {
    color: var(--caution);
  }
</style>

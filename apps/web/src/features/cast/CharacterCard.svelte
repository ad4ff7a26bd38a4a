<script lang="ts">
  import HeartPulse from '@lucide/svelte/icons/heart-pulse';
  import {
    CHOICE_NAMES,
    CHOICES,
    choicesToHeal,
    countOf,
    daysUntilHealing,
    isBroken,
    isGone,
    needsHealing,
    storyOf,
    tellStory,
    type Character,
    type Choice,
  } from '@open-stakes/rules';
  import Badge from '../../ui/Badge.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Portrait from '../pictures/Portrait.svelte';
  import PipsLeft from '../../games/pips/PipsLeft.svelte';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { capitalised, colorOf } from '../../games/tic/look.ts';
  import CardHeading from './CardHeading.svelte';
  import IdentityLine from './IdentityLine.svelte';
  import DiceStrip from '../../games/tic/sheet/DiceStrip.svelte';

  const { character }: { character: Character } = $props();
  const room = getRoom();

  let editing = $state(false);

  const { sheet } = $derived(character);
  const seat = $derived(room.view.seats.find((each) => each.character === character.id));
  const mine = $derived(room.character?.id === character.id);
  const modified = $derived(
    CHOICES.filter(
      (choice) => storyOf(sheet, choice).length > 1 || sheet.dice[choice].injuries.length > 0,
    ),
  );

  function describe(choice: Choice): string {
    const die = sheet.dice[choice];
    const [temporary] = die.injuries;
    let end = temporary ? ` · for the ${temporary.lasts}` : '';
    if (needsHealing(die)) {
      end = ` · heals a step in ${countOf(daysUntilHealing(sheet, choice), 'day')}`;
    }
    return `${tellStory(storyOf(sheet, choice))}${isBroken(die) ? ', Broken' : ''}${end}`;
  }
</script>

<li class={['card', 'stack', { mine }]} aria-label={character.name}>
  <CardHeading name={character.name} onedit={mine || room.isGm ? () => (editing = true) : null}>
    {#snippet portrait()}<Portrait {character} />{/snippet}
    {#if character.retired}
      Retired
    {:else if seat}
      <span class={['light', { online: room.isOnline(seat.id) }]}></span>
      {#if mine || seat.name !== character.name}
        <bdi>{mine ? 'You' : seat.name}</bdi>{room.isOnline(seat.id) ? '' : ' (away)'}
      {:else}
        {room.isOnline(seat.id) ? 'Here' : 'Away'}
      {/if}
    {:else}
      {isGone(character) ? 'Played by nobody' : 'Free to claim'}
    {/if}
    {#if character.pronouns}· <bdi>{character.pronouns}</bdi>{/if}
  </CardHeading>
  <IdentityLine {character} />

  <DiceStrip {sheet} />
  <PipsLeft {character} />

  {#each modified as choice (choice)}
    <p class="hint note">
      <b style:color={colorOf(choice)}>{CHOICE_NAMES[choice]}</b>
      {describe(choice)}
    </p>
  {/each}

  <div class="row badges">
    {#each character.tags as tag (tag)}<Badge color="var(--bad)">{capitalised(tag)}</Badge>{/each}
    {#if sheet.commitmentSpent}<Badge>Commitment spent</Badge>{/if}
    {#if sheet.healing.forcedRest > 0}
      <Badge color="var(--caution)">Must rest {countOf(sheet.healing.forcedRest, 'day')}</Badge>
    {/if}
    {#if sheet.healing.barred}<Badge color="var(--caution)">No healing rolls today</Badge>{/if}
  </div>

  {#if room.isGm && choicesToHeal(sheet).length > 0 && !isGone(character)}
    <CommandButton
      small
      icon={HeartPulse}
      command={{ type: 'tic.callHealing', character: character.id }}
    >
      Healing roll, d{sheet.healing.stakes}
    </CommandButton>
  {/if}

  {#if editing && (mine || room.isGm)}
    <Lazy
      load={() => import('./CharacterDialog.svelte')}
      props={{ character, onclose: () => (editing = false) }}
    />
  {/if}
</li>

<style>
  li {
    gap: var(--space-2);
    padding: var(--space-2);
  }

  .mine {
    border-color: var(--line-strong);
  }

  .light {
    display: inline-block;
    width: 0.5rem;
    height: 0.5rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-round);
  }

  .online {
    border-color: var(--good);
    background: var(--good);
  }

  .note {
    font-size: var(--text-xs);
    line-height: 1.3;
  }

  .badges {
    gap: var(--space-1);
  }

  /* stylelint-disable-next-line plugin/browser-compat -- without it, only a small gap is left */
  .badges:not(:has(:global(*))) {
    display: none;
  }
</style>

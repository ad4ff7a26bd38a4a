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
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import ChoiceLine from '../../games/tic/ChoiceLine.svelte';
  import { capitalised, colorOf } from '../../games/tic/look.ts';
  import Card from './Card.svelte';
  import IdentityLine from './IdentityLine.svelte';
  import DiceStrip from '../../games/tic/sheet/DiceStrip.svelte';

  const { character, full }: { character: Character; full: boolean } = $props();
  const room = getRoom();

  let editing = $state(false);

  const { sheet } = $derived(character);
  const seat = $derived(room.view.seats.find((each) => each.character === character.id));
  const mine = $derived(room.character?.id === character.id);
  const online = $derived(seat && room.isOnline(seat.id));
  const player = $derived.by(() => {
    if (character.retired) return 'Retired';
    if (!seat) return isGone(character) ? 'Played by nobody' : 'Free to claim';
    if (!mine && seat.name === character.name) return online ? 'Here' : 'Away';
    return `${mine ? 'You' : seat.name}${online ? '' : ' (away)'}`;
  });
  const modified = $derived(
    CHOICES.filter(
      (choice) => storyOf(sheet, choice).length > 1 || sheet.dice[choice].injuries.length > 0,
    ),
  );

  /** A crowded stage cuts a declaration short, and the feed has it only once it is answered. */
  const declared = $derived(
    room.game.tic.proposals.find((each) => each.character === character.id),
  );
  const injured = $derived(CHOICES.filter((choice) => sheet.dice[choice].injuries.length > 0));
  // Healing is rolled between scenes, so only then does a folded card offer it.
  const offersHealing = $derived(
    room.isGm &&
      (full || !room.game.scene) &&
      choicesToHeal(sheet).length > 0 &&
      !isGone(character),
  );

  function describe(choice: Choice): string {
    const die = sheet.dice[choice];
    const [temporary] = die.injuries;
    let end = temporary ? ` · for the ${temporary.lasts}` : '';
    if (!temporary && die.repeats > 0) end = ' · only for now';
    if (needsHealing(die)) {
      end = ` · heals a step in ${countOf(daysUntilHealing(sheet, choice), 'day')}`;
    }
    return `${tellStory(storyOf(sheet, choice))}${isBroken(die) ? ', Broken' : ''}${end}`;
  }
</script>

<Card {character} {full} {online} onedit={mine || room.isGm ? () => (editing = true) : null}>
  {#snippet line()}
    {#if full}
      <bdi>{player}</bdi>
      {#if character.pronouns}· <bdi>{character.pronouns}</bdi>{/if}
    {:else}
      <DiceStrip {sheet} small />
      <span class="visually-hidden">{player}</span>
    {/if}
  {/snippet}

  {#if full}
    <IdentityLine {character} />
    <DiceStrip {sheet} />
    {#each modified as choice (choice)}
      <p class="hint note">
        <b style:color={colorOf(choice)}>{CHOICE_NAMES[choice]}</b>
        {describe(choice)}
      </p>
    {/each}
  {/if}

  {#if full && declared}
    <p class="typed note">
      Declares <ChoiceLine choice={declared.choice} intent={declared.intent} />
    </p>
  {/if}

  <div class="row badges">
    {#each character.tags as tag (tag)}<Badge color="var(--bad)">{capitalised(tag)}</Badge>{/each}
    {#each full ? [] : injured as choice (choice)}
      <Badge color="var(--bad)">
        {CHOICE_NAMES[choice]}
        {isBroken(sheet.dice[choice]) ? 'Broken' : 'injured'}
      </Badge>
    {/each}
    {#if !seat && !full}<Badge>{player}</Badge>{/if}
    {#if sheet.commitmentSpent}<Badge>Commitment spent</Badge>{/if}
    {#if sheet.healing.forcedRest > 0}
      <Badge color="var(--caution)">Must rest {countOf(sheet.healing.forcedRest, 'day')}</Badge>
    {/if}
    {#if sheet.healing.barred}<Badge color="var(--caution)">No healing rolls today</Badge>{/if}
  </div>

  {#if offersHealing}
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
</Card>

<style>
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

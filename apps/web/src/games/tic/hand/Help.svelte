<!-- One click to help with anyone's attempt, and one to step back again. -->
<script lang="ts">
  import HandHelping from '@lucide/svelte/icons/hand-helping';
  import {
    attemptWith,
    byId,
    awaitedResister,
    callNaming,
    helpCostsAPip,
    membersOf,
    prospectOfAttempt,
    prospectOfHelping,
    successesIn,
    upNow,
    type Character,
    type Prospect,
  } from '@open-stakes/rules';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import { percent } from '../look.ts';

  interface Props {
    character: Character;
    /** Their own Roll stands in the same row. */
    rolls: boolean;
    onhelped: () => void;
  }

  const { character, rolls, onhelped }: Props = $props();
  const room = getRoom();

  // Where all declare, those who are called help by making the same Choice.
  const ownCall = $derived(callNaming(room.game, character.id));
  const others = $derived(
    room.game.tic.calls
      .filter(
        (call) => call.opponent !== character.id && !(call === ownCall && call.kind === 'all'),
      )
      .flatMap((call) => call.attempts.map((attempt) => ({ call, attempt })))
      .filter(({ call }) => room.isGm || !attemptWith(call, character.id)?.locked)
      .filter(({ attempt }) => attempt.lead.character !== character.id && !attempt.committed),
  );

  const several = $derived(others.length > 1);

  /** Help is then not their likely next act. */
  const hasOwnMove = $derived(
    ownCall !== undefined ||
      byId(upNow(room.view), character.id) !== undefined ||
      room.game.tic.calls.some((call) => awaitedResister(room.game, call)?.id === character.id),
  );

  function chance({ odds }: Prospect): string {
    return percent(successesIn(odds), odds.outOf);
  }

  function cleanChance({ odds }: Prospect): string {
    return percent(odds.extra + odds.clean, odds.outOf);
  }

  function isNoGain(alone: Prospect, helped: Prospect): boolean {
    return chance(alone) === chance(helped) && cleanChance(alone) === cleanChance(helped);
  }

  /** Against low Stakes, help may only spare a success its cost. */
  function gain(alone: Prospect, helped: Prospect): string {
    if (isNoGain(alone, helped)) return `still ${chance(alone)}`;
    if (chance(alone) !== chance(helped)) return `${chance(alone)} → ${chance(helped)}`;
    return `clean ${cleanChance(alone)} → ${cleanChance(helped)}`;
  }
</script>

<div class={['helps', { several, many: others.length > 3, above: rolls && others.length > 0 }]}>
  {#each others as { call, attempt } (attempt.lead.character)}
    {const lead = $derived(attempt.lead.character)}
    {const name = $derived(byId(room.game.characters, lead)?.name)}
    {const answer = $derived({ call: call.id, character: character.id })}
    {const helping = $derived(membersOf(attempt).includes(character.id))}
    {const alone = $derived(prospectOfAttempt(room.game, call, attempt))}
    {const helped = $derived(prospectOfHelping(room.game, call, attempt, character.id))}
    {const isLikely = $derived(!helping && !hasOwnMove && !several && call.kind !== 'all')}
    <CommandButton
      icon={several ? undefined : HandHelping}
      variant={isLikely && !isNoGain(alone, helped) ? 'primary' : 'plain'}
      command={helping
        ? { type: 'tic.standDown', ...answer }
        : { type: 'tic.assist', ...answer, lead, choice: attempt.choice }}
      ondone={helping ? undefined : onhelped}
    >
      <span class="help">
        <span class="whom">{helping ? 'Stop helping' : 'Help'} <bdi>{name}</bdi></span>
        {#if !helping}
          <small>{gain(alone, helped)}</small>
          {#if helpCostsAPip(room.game, call, character.id)}
            <small class="cost">Costs a pip <span class="turn">and your turn</span></small>
          {/if}
        {/if}
      </span>
    </CommandButton>
  {/each}
</div>

<style>
  .helps {
    display: contents;
  }

  .help {
    min-width: 0;
  }

  /* None of them is the one next act, and they share a line. */
  .several {
    display: flex;
    flex-basis: 100%;
    gap: var(--space-1);
    min-width: 0;
  }

  .several > :global(.button) {
    flex: 1 1 0;
    padding-inline: 2px;
    font-size: var(--text-xs);
  }

  .several .whom {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .several small {
    display: block;
    white-space: normal;
  }

  /* Beside the verb, a name would be down to its first letter. */
  @container dock (width < 30rem) {
    .many .help {
      line-height: 1.1;
    }

    .many bdi {
      display: block;
      overflow: hidden;
      text-overflow: ellipsis;
    }
  }

  /* Help comes and goes as others roll, and must not move Roll under a finger. */
  @container dock (width < 40rem) {
    .above {
      display: flex;
      flex-basis: 100%;
      order: -1;
    }

    .above > :global(.button) {
      flex: 1 1 0;
    }
  }

  .cost {
    display: block;
  }

  /* A low screen has two lines for it, however long the name. */
  @media (height < 30rem) {
    .whom {
      display: block;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    .many .turn {
      display: none;
    }

    .helps:not(.several) small {
      display: inline-block;
      margin-inline: 2px;
      font-size: var(--text-xs);
    }
  }

  small {
    font-weight: 500;
    white-space: nowrap;
  }

  /* With a phone's keyboard up, the player is writing for their own roll. */
  @media (height < 26rem) and (width < 34rem) {
    .above {
      display: none;
    }
  }
</style>

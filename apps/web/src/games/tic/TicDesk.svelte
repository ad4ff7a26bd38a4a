<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { byId, isRolled, suggestedStakes, tellTerms, traitsOf } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { STAKES_GUIDANCE } from './guidance.ts';
  import DetailsDialog from './desk/DetailsDialog.svelte';
  import { CallDraft } from './desk/draft.svelte.ts';
  import Ladder from './desk/Ladder.svelte';
  import OpenCall from './desk/OpenCall.svelte';
  import Reminders from './desk/Reminders.svelte';
  import WhoFields from './desk/WhoFields.svelte';

  const room = getRoom();
  let draft = $state.raw(new CallDraft(room));
  let detailing = $state(false);

  // What was set up for one scene must not turn up in the next.
  $effect(() =>
    room.onReveal((entries) => {
      const turned = entries.some(({ body }) => traitsOf(body).turnsScene);
      if (turned) draft = new CallDraft(room);
    }),
  );

  const { tic, scene, characters } = $derived(room.game);
  const slim = $derived(scene?.game === 'pips');
  const awaitsStakes = $derived(draft.target !== undefined && !isRolled(draft.target));
  const isNext = $derived(awaitsStakes || (!slim && tic.calls.length === 0));

  const label = $derived.by(() => {
    if (draft.target) return awaitsStakes ? 'Roll Stakes' : 'Roll Stakes anew';
    if (byId(characters, draft.opponent)) return 'Ask them to resist';
    return tic.options.order === 'choose-first' ? 'Call for a Choice' : 'Roll Stakes';
  });

  /** Those whom the next call is for, where the panel does not already show it. */
  const called = $derived.by(() => {
    const named = draft.cast.filter(({ id }) => draft.characters.includes(id));
    if (draft.kind === 'one') return slim ? named : [];
    return slim && named.length === 0 ? draft.played : named;
  });

  const announced = $derived(
    tellTerms({
      ...draft.dice,
      ...draft.terms,
      callKind: called.length > 0 ? draft.kind : 'one',
      called,
      opponent: null,
      healing: false,
    })
      .map((line) => line.replace(/\.$/, ''))
      .join(' · '),
  );
</script>

<section class="stack" aria-label="Stakes panel">
  <Reminders />
  {#each tic.calls as call (call.id + call.rollsMade)}<OpenCall {call} />{/each}

  <div class={slim ? 'row slim' : 'stack full'}>
    <Ladder
      {slim}
      value={draft.dice.stakes}
      suggested={suggestedStakes(room.game)}
      onchange={(stakes) => draft.pickDice({ stakes })}
    />
    {#if !slim && tic.calls.length === 0}
      <p class="hint guidance">{STAKES_GUIDANCE[draft.dice.stakes]}</p>
    {/if}
    <div class="row acts">
      {#if !slim}<span class="who"><WhoFields {draft} hideLabel /></span>{/if}
      <Button
        icon={SlidersHorizontal}
        aria-label="Call details"
        onclick={() => (detailing = true)}
      />
      {#if !slim}
        <CommandButton variant="quiet" command={{ type: 'tic.sayYes', call: draft.target?.id }}>
          Just say yes
        </CommandButton>
      {/if}
      <span class="roll">
        <Button
          wide
          variant={isNext ? 'primary' : 'plain'}
          aria-keyshortcuts="R"
          whyNot={room.whyNot(draft.command)}
          onclick={() => draft.send()}
        >
          {label}
        </Button>
      </span>
    </div>
  </div>
  {#if announced}<p class="hint typed"><b>Next call:</b> {announced}</p>{/if}
</section>

{#if detailing}<DetailsDialog bind:draft onclose={() => (detailing = false)} />{/if}

<style>
  section,
  .full {
    gap: var(--space-2);
  }

  .guidance {
    line-height: 1.25;
    text-align: center;
  }

  .who {
    display: flex;
    flex: 3 1 15rem;
    min-width: 0;
  }

  .roll {
    flex: 1 1 9rem;
  }

  .slim .acts {
    flex: 1 1 12rem;
  }

  @container dock (width < 30rem) {
    .guidance {
      font-size: var(--text-xs);
    }
  }

  @media (height < 44rem) and (width < 40rem), (height < 30rem) {
    .guidance {
      display: none;
    }
  }
</style>

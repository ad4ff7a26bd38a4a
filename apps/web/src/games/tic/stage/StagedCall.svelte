<!-- What a call asks, of whom, and what has been declared so far. -->
<script lang="ts">
  import Skull from '@lucide/svelte/icons/skull';
  import { CHOICE_NAMES, isolateNames, isRolled, listOf, type CallShown } from '@open-stakes/rules';
  import Badge from '../../../ui/Badge.svelte';
  import Die from '../../../ui/dice/Die.svelte';
  import { colorOf } from '../look.ts';
  import AttemptLine from './AttemptLine.svelte';
  import Called from './Called.svelte';
  import type { Cast } from './cast.ts';
  import Duel from './Duel.svelte';
  import Name from './Name.svelte';
  import Opposition from './Opposition.svelte';
  import Side from './Side.svelte';
  import StakesLabel from './StakesLabel.svelte';

  /** More names than this would crowd out the question. */
  const MOST_NAMED = 3;

  interface Props {
    called: CallShown;
    cast: Cast;
    slim: boolean;
    small: boolean;
    /** Another call matters more to this person, so this one goes if there is no room for both. */
    aside: boolean;
  }

  const { called: shown, cast, slim: wantedSlim, small, aside }: Props = $props();
  const { call, stakes, declarations, awaited } = $derived(shown);
  const { called, opponent, reason } = $derived(shown.sides);

  const clashing = $derived(call.kind === 'all' && call.attempts.length > 1);
  /** A short stage only lists the attempts, so this says why they stand as they do. */
  const clashOrder = $derived.by(() => {
    const first = declarations[0]?.attempt;
    if (!first?.goesFirst) return 'smallest die first';
    return first.wonRollOff ? 'roll-off winner first' : 'in the GM’s order';
  });
  const closed = $derived(call.healing ? [] : call.closed.map((choice) => CHOICE_NAMES[choice]));
  /** The one attempt, when nobody else is to make another. */
  const sole = $derived(declarations.length === 1 && awaited.length === 0);
  /** Several who face the same Stakes are listed beside them. */
  const slim = $derived(wantedSlim || (declarations.length > 0 && !sole));
  const only = $derived(sole && !slim ? declarations[0] : undefined);
  const alone = $derived(!only && called.length === 0);
  const tint = $derived(only && colorOf(only.attempt.choice));

  const question = $derived.by(() => {
    if (shown.awaitsResistance && opponent) {
      const attackers = called.length > 0 ? ` ${listOf(called.map(({ name }) => name))}` : '';
      return `${opponent.name}, how do you resist${attackers}?`;
    }
    if (awaited.length > MOST_NAMED) return `${awaited.length} of you: what do you choose?`;
    if (awaited.length > 0) return `${listOf(awaited)}, what do you choose?`;
    if (call.attempts.length > 0) return null;
    return called.length > 0 ? 'The Stakes still stand.' : 'What do you choose?';
  });
</script>

{#snippet badges()}
  {#if call.kind === 'each'}<Badge>Each rolls</Badge>{/if}
  {#if call.kind === 'all'}
    <Badge>{clashing ? `Clash: ${clashOrder}` : 'All declare'}</Badge>
  {/if}
  {#if slim && opponent && !stakes.resisted}<span class="against">
      <Badge>Against <bdi>{opponent.name}</bdi></Badge>
    </span>{/if}
  {#if call.lethal}<span class="lethal">
      <Badge color="var(--bad)" icon={Skull}>Lethal</Badge>
    </span>{/if}
  {#if closed.length > 0}<Badge>Closed: {listOf(closed)}</Badge>{/if}
  {#if call.chaosStands}<Badge>Chaos stands</Badge>{/if}
{/snippet}

<Duel {slim} {tint} {small} {alone} past={aside} grand={only?.attempt.committed}>
  {#snippet sides()}
    {#if only && tint}
      <Side {cast} people={only.party} color={tint}>
        <Die sides={only.prospect.sides} color={tint} size="calc(var(--face) * 0.95)" />
        {#snippet caption()}<Name name={only.party[0]?.name ?? ''} />{/snippet}
      </Side>
    {:else if called.length > 0 && !slim}
      <Called {cast} people={called} />
    {/if}
    <Opposition {cast} {stakes} {opponent} {slim} {alone} />
  {/snippet}

  {#if slim}<div class="row terms"><StakesLabel {stakes} />{@render badges()}</div>{/if}
  {#if reason}<p class="display typed reason clamped">{reason}</p>{/if}
  {#if question}<p class="display question typed clamped">{isolateNames(question)}</p>{/if}

  {#if declarations.length > 0}
    <ol class="bare-list">
      {#each declarations as declaration (declaration.attempt.lead.character)}
        <AttemptLine
          {declaration}
          {cast}
          resisted={stakes.resisted}
          rolled={isRolled(call)}
          alone={only !== undefined}
          among={!sole}
        />
      {/each}
    </ol>
  {/if}

  {#if !slim}<div class="row terms">{@render badges()}</div>{/if}
  {#if call.fumble}<p class="hint typed clamped fumble">On a fumble: {call.fumble}</p>{/if}
  {#if call.kind === 'all' && call.rollsMade > 0 && !isRolled(call)}
    <p class="hint coming">
      New Stakes are coming.
      {#if awaited.length > 0 || call.attempts.some(({ committed }) => !committed)}
        Those still to roll may change or stand down.
      {/if}
    </p>
  {/if}
</Duel>

<style>
  .question {
    font-size: var(--voice);
  }

  .against,
  .lethal {
    display: contents;
  }

  .fumble {
    --lines: 3;
  }

  .reason {
    color: var(--text-soft);
    font-style: italic;
  }

  .terms {
    justify-content: var(--align, center);
    gap: 0.1em 0.4em;
  }

  /* stylelint-disable-next-line plugin/browser-compat -- without it, only a small gap is left */
  .terms:not(:has(:global(*))) {
    display: none;
  }

  ol {
    display: grid;
    grid-template-columns: minmax(0, auto);
    gap: 0.25em;
    max-width: 100%;
  }

  @container moment (width < 30rem) and (height < 16rem) {
    ol {
      display: flex;
      flex-wrap: wrap;
      gap: 0 0.7em;
    }

    .coming {
      display: none;
    }
  }

  :global([data-squeeze~='words']) ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.7em;
  }

  :global([data-squeeze~='lines']) .reason,
  :global([data-squeeze~='past']) .question {
    --lines: 1;
  }

  :global([data-squeeze~='words']) .coming {
    display: none;
  }

  :global([data-squeeze~='details']) .against {
    display: none;
  }

  /* A phone's keyboard is up. The die still shows the Stakes. */
  @container moment (height < 9rem) {
    :global([data-squeeze~='details']) :is(.reason, .fumble),
    :global([data-squeeze~='details']) .terms > :global(:not(.lethal)) {
      display: none;
    }

    /* The skull alone, on the plate's corner, leaves its row to the names. */
    :global([data-squeeze~='names']) .lethal > :global(.badge) {
      position: absolute;
      inset: 0 auto auto 0;
      padding: 1px;
      border: 0;
    }

    :global([data-squeeze~='names']) .lethal :global(.badge > span) {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  :global([data-squeeze~='lines']) .fumble {
    --lines: 1;
  }
</style>

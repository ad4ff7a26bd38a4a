<!-- The others who rolled against the same Stakes, so that one result does not hide another. -->
<script lang="ts">
  import { CHOICE_NAMES, OUTCOME_NAMES, type RollShown } from '@open-stakes/rules';
  import Die from '../../../ui/dice/Die.svelte';
  import { BRIEF_OUTCOMES, colorOf, OUTCOME_COLORS } from '../look.ts';

  const { rolls }: { rolls: RollShown[] } = $props();
</script>

<ul class="bare-list row plate" aria-label="Earlier rolls">
  {#each rolls as { id, intent, report: { who, choice, dice, outcome } } (id)}
    <li>
      <Die {...dice[0]} color={colorOf(choice)} size="1.6em" />
      <span>
        <bdi>{who.name}</bdi>, {CHOICE_NAMES[choice]}{#if intent}<span class="intent">
            &nbsp;(<i dir="auto">{intent}</i>)
          </span>{/if}:
        <b style:color={OUTCOME_COLORS[outcome]}>{OUTCOME_NAMES[outcome]}</b>
      </span>
      <span class="brief" aria-hidden="true">
        <bdi>{who.name}</bdi>
        <b style:color={OUTCOME_COLORS[outcome]}>{BRIEF_OUTCOMES[outcome]}</b>
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    flex: none;
    align-self: center;
    padding: 0.3em 0.7em 0.3em 0.5em;
    justify-content: center;
    gap: var(--space-1) var(--space-4);
    font-size: var(--text-sm);
  }

  .intent {
    display: inline-block;
    white-space: nowrap;
  }

  i {
    display: inline-block;
    max-width: 12em;
    padding-inline-end: 0.1em;
    overflow: hidden;
    text-overflow: ellipsis;
    vertical-align: bottom;
    white-space: nowrap;
  }

  li:only-child i {
    max-width: max(12em, 50cqw);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .brief,
  :global([data-squeeze~='lines']) .intent,
  :global([data-squeeze~='words']) ul {
    display: none;
  }

  .brief bdi {
    max-width: 4.5em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* A phone keeps who rolled and how it went, several to a line. */
  @container moment (width < 34rem) {
    :global([data-squeeze~='lines']) ul {
      gap: 0 1.1em;
      padding-block: 0.1em;
      font-size: var(--text-xs);
      line-height: 1.25;
    }

    :global([data-squeeze~='lines']) li > :global(:not(.brief)) {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }

    :global([data-squeeze~='lines']) .brief {
      display: flex;
      gap: 0.25em;
    }
  }
</style>

<!-- The others who rolled against the same Stakes, so that one result does not hide another. -->
<script lang="ts">
  import { CHOICE_NAMES, OUTCOME_NAMES, type RollShown } from '@open-stakes/rules';
  import Die from '../../../ui/dice/Die.svelte';
  import { colorOf, OUTCOME_COLORS } from '../look.ts';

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

  :global([data-squeeze~='lines']) .intent,
  :global([data-squeeze~='words']) ul {
    display: none;
  }
</style>

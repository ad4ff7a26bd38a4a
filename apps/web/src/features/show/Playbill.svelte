<!-- A character at a glance, for people who only watch. Its font size scales it. -->
<script lang="ts">
  import {
    CHOICE_NAMES,
    CHOICES,
    countOf,
    isInPlay,
    pipHandOf,
    standingDie,
    totalPips,
    type Character,
  } from '@open-stakes/rules';
  import Die from '../../ui/dice/Die.svelte';
  import PipDie from '../../ui/dice/PipDie.svelte';
  import Portrait from '../pictures/Portrait.svelte';
  import { getRoom } from '../room/room.svelte.ts';

  const { character }: { character: Character } = $props();
  const room = getRoom();

  const pips = $derived(pipHandOf(room.game, character.id)?.pips);
  const awaited = $derived(room.waitingOn.some((wait) => wait.character === character.id));
</script>

<li class={{ awaited, out: !isInPlay(character) }}>
  <Portrait {character} />
  <div>
    <p class="name">
      <bdi class="display">{character.name}</bdi>
      {#each character.tags as tag (tag)}<span class="tag">{tag}</span>{/each}
    </p>
    <p class="dice">
      {#if pips}
        {#each pips as face, index (index)}<PipDie {face} size="1.4em" />{/each}
        <span class="left">{countOf(totalPips(pips), 'action')}</span>
      {:else}
        {#each CHOICES as choice (choice)}
          {const sides = $derived(standingDie(character.sheet.dice[choice]))}
          <Die
            {sides}
            color="var(--{choice})"
            size="1.7em"
            label="{CHOICE_NAMES[choice]} d{sides}"
          />
        {/each}
      {/if}
    </p>
  </div>
</li>

<style>
  li {
    --portrait-size: 2.6em;

    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0.35em 0.7em 0.45em 0.5em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--plate, var(--raised));
  }

  .awaited {
    border-color: var(--gold);
  }

  div {
    min-width: 0;
  }

  .name {
    font-weight: 600;
  }

  .out .dice {
    filter: grayscale(1);
  }

  .tag {
    margin-inline-start: 0.3em;
    color: var(--bad);
    font-size: 0.8em;
    text-transform: capitalize;
  }

  .dice {
    display: flex;
    align-items: center;
    gap: 0.2em;
    min-height: 1.7em;
  }

  .left {
    margin-inline-start: 0.2em;
    font-size: 0.9em;
  }
</style>

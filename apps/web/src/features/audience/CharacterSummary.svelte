<!-- A character at a glance, for people who only watch. Its font size scales it. -->
<script lang="ts">
  import {
    CHOICE_NAMES,
    CHOICES,
    isInPlay,
    pipHandOf,
    sitsOut,
    standingDie,
    type Character,
  } from '@open-stakes/rules';
  import Die from '../../ui/dice/Die.svelte';
  import Portrait from '../pictures/Portrait.svelte';
  import PipCount from '../../games/pips/PipCount.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { colorOf } from '../../games/tic/look.ts';

  /** `brief` leaves out the five dice, where there is no room for them. */
  const { character, brief = false }: { character: Character; brief?: boolean } = $props();
  const room = getRoom();

  const pips = $derived(pipHandOf(room.game, character.id)?.pips);
  const sittingOut = $derived(sitsOut(room.game, character.id));
  const awaited = $derived(room.waitingOn.some((wait) => wait.character === character.id));
</script>

<li class={{ awaited, brief, out: sittingOut || !isInPlay(character) }}>
  <Portrait {character} />
  <div>
    <p class="name">
      <bdi class="display">{character.name}</bdi>
      {#each character.tags as tag (tag)}<span class="tag">{tag}</span>{/each}
      {#if sittingOut}<span class="tag">Sitting out</span>{/if}
    </p>
    {#if pips}
      <p class="dice"><PipCount {pips} size="1.4em" unit={!brief} /></p>
    {:else if !brief}
      <p class="dice">
        {#each CHOICES as choice (choice)}
          {const sides = $derived(standingDie(character.sheet.dice[choice]))}
          <Die
            {sides}
            color={colorOf(choice)}
            size="1.7em"
            label="{CHOICE_NAMES[choice]} d{sides}"
          />
        {/each}
      </p>
    {/if}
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

  .brief {
    --portrait-size: 1.75em;

    gap: 0.4em;
    padding: 0.2em 0.7em 0.2em 0.2em;
    border-radius: 1.1em;
  }

  .brief div {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
</style>

<!-- A character at a glance, for people who only watch. Its font size scales it. -->
<script lang="ts">
  import {
    CHOICE_NAMES,
    CHOICES,
    dieToRoll,
    isInPlay,
    sitsOut,
    type Character,
  } from '@open-stakes/rules';
  import Die from '../../ui/dice/Die.svelte';
  import Portrait from '../pictures/Portrait.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { colorOf } from '../../games/tic/look.ts';

  /** `brief` leaves out the five dice. */
  const { character, brief }: { character: Character; brief: boolean } = $props();
  const room = getRoom();

  const sittingOut = $derived(sitsOut(room.game, character.id));
  const awaited = $derived(room.waitingOn.some((wait) => wait.character === character.id));
</script>

<li class={['plate', { awaited, brief, out: sittingOut || !isInPlay(character) }]}>
  <Portrait {character} plain />
  <div>
    <p class="name">
      <bdi class="display">{character.name}</bdi>
      {#each character.tags as tag (tag)}<span class="tag">{tag}</span>{/each}
      {#if sittingOut}<span class="tag">Sitting out</span>{/if}
    </p>
    {#if !brief}
      <p class="dice">
        {#each CHOICES as choice (choice)}
          {const sides = $derived(dieToRoll(character.sheet, choice))}
          <Die
            {sides}
            color={colorOf(choice)}
            size="1.5em"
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
    min-width: 0;
  }

  .awaited {
    border-color: var(--text);
  }

  div {
    min-width: 0;
  }

  .name {
    display: flex;
    align-items: baseline;
    font-weight: 600;
    white-space: nowrap;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .out {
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
    gap: 0.1em;
  }

  .brief {
    --portrait-size: 2em;

    gap: 0.4em;
    padding: 0.15em 0.8em 0.15em 0.15em;
    border-radius: 1.2em;
  }
</style>

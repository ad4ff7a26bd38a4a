<!-- What was last said in this round, for a board whose cards have no room for it. -->
<script lang="ts">
  import { byId, type PipsShown, type ThreatShown } from '@open-stakes/rules';
  import { wordsOf } from './standing.ts';

  const MOST_LINES = 3;

  interface Props {
    pips: PipsShown;
    /** This screen's character, on their turn or in Judgement, who most needs to read what threatens them. */
    reader: string | undefined;
    /** The threats whose words this screen's hand already tells. */
    inHand: readonly ThreatShown[];
    /** This screen's GM is marking the round. */
    judging: boolean;
  }

  const { pips, reader, inHand, judging }: Props = $props();

  const lines = $derived.by(() => {
    const threats = pips.threats
      .filter(({ id }) => !byId(inHand, id))
      .map((threat) => ({ ...threat, name: threat.danger }));
    const deeds = pips.players.map((player) => {
      const { id, name } = player.who;
      const speaker = player.offer?.by === 'gm' ? `The GM, to ${name}` : name;
      return { id, name: speaker, text: wordsOf(player) };
    });
    const earlier = deeds.filter(({ id }) => id !== pips.lastToSpeak);
    const latest = deeds.filter(({ id }) => id === pips.lastToSpeak);
    const others = threats.filter(({ id }) => !isUrgent(id));
    const urgent = threats.filter(({ id }) => isUrgent(id));
    const all = [...others, ...earlier, ...latest, ...urgent];
    return all.filter(({ text }) => text).slice(-MOST_LINES);
  });

  function isUrgent(line: string): boolean {
    return reader !== undefined && byId(pips.threats, line)?.target?.id === reader;
  }
</script>

{#if lines.length > 0}
  <div class={['plate', { judging }]} data-must-fit>
    {#each lines as { id, name, text } (id)}
      <p class={{ urgent: isUrgent(id) }}><bdi class="display">{name}</bdi> <bdi>{text}</bdi></p>
    {/each}
  </div>
{/if}

<style>
  div {
    display: none;
    max-width: 100%;
    margin-top: 0.4em;
    padding: 0.25em 0.7em;
    font-size: var(--text-sm);
    line-height: 1.3;
  }

  p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .display {
    font-weight: 600;
  }

  .display::after {
    content: ':';
  }

  @container board (height >= 12.5em) and ((width < 36em) or (height < 24em)) {
    div {
      display: block;
    }
  }

  /* The GM's marks need the room. */
  @container board (height < 20em) {
    .judging {
      display: none;
    }
  }

  /* Cards that show their dice may leave it no room, and the hand has the reader's own threat.
     With no hand, it outlasts the scene's title. */
  :global(.seated[data-squeeze~='words']) div,
  :global([data-squeeze~='details']) div {
    display: none;
  }

  /* On a TV it is the cards that give up their words. */
  @container board (height >= 24em) {
    :global(section[data-squeeze~='lines']:not(.seated)) div {
      display: block;
    }
  }

  @container board (height < 14em) {
    p {
      -webkit-line-clamp: 1;
      line-clamp: 1;
    }
  }

  @container board (height < 28em) {
    p:not(:last-child, .urgent) {
      display: none;
    }
  }

  @container board (height < 20em) {
    p:not(:last-child) {
      display: none;
    }
  }
</style>

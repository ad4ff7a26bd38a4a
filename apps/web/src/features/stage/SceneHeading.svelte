<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import DangerLevelMark from '../../games/pips/DangerLevelMark.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import RichText from '../../ui/text/RichText.svelte';

  const room = getRoom();
  const textId = $props.id();

  const scene = $derived(room.game.scene);
  const pips = $derived(room.moment.pips);
  const timeframe = $derived(room.game.pips.scene?.timeframe);

  // The read-aloud text has the stage until play needs it, and is then one click away.
  const quiet = $derived(room.moment.kind === 'scene' && !room.moment.entrance);
  const opening = $derived(quiet && (!pips || pips.phase === 'questions') ? scene?.id : undefined);
  let reading = $derived(opening !== undefined);
</script>

{#if scene && (scene.title || scene.readAloud || pips)}
  <header class="plate">
    <div class="row line">
      {#if scene.title}<h2 class="typed">{scene.title}</h2>{/if}
      <div class="row facts">
        {#if pips}<DangerLevelMark level={pips.dangerLevel} />{/if}
        {#if pips && pips.nextDangerLevel !== pips.dangerLevel}<span>
            DL {pips.nextDangerLevel} next round
          </span>{/if}
        {#if timeframe}
          <span class="timeframe">
            <Hourglass size={12} aria-label="Timeframe" role="img" /><bdi>{timeframe}</bdi>
          </span>
        {/if}
        {#if scene.readAloud}
          <button
            type="button"
            aria-label="Description of the scene"
            title="Description of the scene"
            aria-expanded={reading}
            aria-controls={textId}
            onclick={() => (reading = !reading)}
          >
            <ScrollText size={16} aria-hidden="true" />
          </button>
        {/if}
      </div>
    </div>
    <div id={textId} class="read-aloud" hidden={!reading || !scene.readAloud}>
      <RichText kind="long" text={scene.readAloud} />
    </div>
  </header>
{/if}

<style>
  header {
    align-self: center;
    text-align: center;
  }

  .line,
  .facts {
    justify-content: center;
    gap: 0 var(--space-3);
  }

  h2 {
    font-size: clamp(var(--text-md), 3.2cqw, var(--text-xl));
  }

  .facts {
    color: var(--text-soft);
    font-size: var(--text-xs);
  }

  .timeframe {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
  }

  /* A full-sized target that takes up only a line of text. */
  button {
    display: grid;
    place-items: center;
    width: var(--target);
    height: var(--target);
    margin: calc(-1 * var(--space-3));
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
    outline-offset: calc(-1 * var(--space-2));
  }

  [aria-expanded='true'] {
    color: var(--text);
  }

  .read-aloud {
    --emphasis: normal;

    max-width: 38rem;
    margin: var(--space-2) auto 0;
    color: var(--text-soft);
    font: italic clamp(var(--text-sm), 2.4cqw, var(--text-lg)) / 1.4 var(--font-display);
  }
</style>

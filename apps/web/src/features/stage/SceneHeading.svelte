<!-- Where we are, in one slim row: the scene's title at one end and the Stakes at the other. -->
<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import type { Moment } from '@open-stakes/rules';
  import DangerLevelMark from '../../games/pips/DangerLevelMark.svelte';
  import StakesBadge from '../../games/tic/stage/StakesBadge.svelte';

  interface Props {
    moment: Moment;
    /** Whether the read-aloud text is open again. Null where it cannot be opened. */
    rereading: boolean | null;
    onreread: () => void;
  }

  const { moment, rereading, onreread }: Props = $props();

  const { scene, pips } = $derived(moment);
  /** Rolled Stakes and those of an open call stand in the moment itself. */
  const stakes = $derived(
    moment.kind === 'calls' || moment.kind === 'stakes' ? null : moment.stakes,
  );
</script>

{#if scene}
  <header>
    {#if scene.title || rereading !== null}
      <div class="plate title">
        {#if scene.title}<h2><bdi>{scene.title}</bdi></h2>{/if}
        {#if rereading !== null}
          <button
            type="button"
            aria-label="Description of the scene"
            title="Description of the scene"
            aria-expanded={rereading}
            onclick={onreread}
          >
            <ScrollText size="1em" aria-hidden="true" />
          </button>
        {/if}
      </div>
    {/if}
    {#if pips}
      <div class="plate facts">
        <DangerLevelMark level={pips.dangerLevel} />
        {#if pips.nextDangerLevel !== pips.dangerLevel}
          <span>DL {pips.nextDangerLevel} next round</span>
        {/if}
        {#if pips.timeframe}
          <span class="timeframe">
            <Hourglass size="1em" aria-label="Timeframe" role="img" /><bdi>{pips.timeframe}</bdi>
          </span>
        {/if}
      </div>
    {:else if stakes}
      <StakesBadge {stakes} />
    {/if}
  </header>
{/if}

<style>
  header {
    display: flex;
    align-items: start;
    gap: 0.4em;
    padding: 0.5em var(--wings) 0;
  }

  .title,
  .facts {
    display: flex;
    align-items: center;
    gap: 0 0.6em;
    min-width: 0;
    padding: 0.3em 0.7em;
  }

  header > :global(:not(.title)) {
    margin-inline-start: auto;
  }

  h2,
  .timeframe bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  h2 {
    font-size: 1em;
  }

  .facts {
    flex: none;
    max-width: 68%;
    overflow: hidden;
    white-space: nowrap;
    color: var(--text-soft);
    font-size: var(--text-sm);
  }

  .facts :global(svg) {
    width: 1em;
    height: 1em;
  }

  .timeframe {
    display: inline-flex;
    align-items: center;
    gap: 0.25em;
    min-width: 0;
  }

  /* A full-sized target that takes up only a line of text. */
  button {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--target);
    height: var(--target);
    margin: calc((1.2em - var(--target)) / 2);
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
    color: var(--text-soft);
    outline-offset: -0.5rem;
  }

  [aria-expanded='true'] {
    color: var(--text);
  }

  @container stage (width < 26rem) {
    .facts :global(.flames) {
      display: none;
    }
  }

  /* With a phone's keyboard up there is room only for the moment. */
  @container stage (height < 10rem) {
    header {
      display: none;
    }
  }
</style>

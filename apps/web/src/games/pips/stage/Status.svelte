<script lang="ts">
  import type { Standing } from './standing.ts';

  /** As many letters as fit beside the pips. */
  const SHORT = 10;

  const { standing }: { standing: Standing } = $props();
</script>

<p class={['status', { long: standing.text.length > SHORT }]} style:color={standing.color}>
  {standing.text}{#if standing.more}<span class="visually-hidden">{standing.more}</span>{/if}
</p>

<style>
  .status {
    position: relative;
    max-width: 100%;
    overflow: hidden;
    color: var(--text-soft);
    font-size: var(--text-xs);
    font-weight: 600;
    line-height: 1.2;
    overflow-wrap: normal;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .status::first-letter {
    text-transform: uppercase;
  }

  @container card (width < 6.5em) {
    .status {
      font-size: 0.6875rem;
      font-weight: 500;
      letter-spacing: -0.05em;
      line-height: 1.1;
      white-space: normal;
    }
  }

  /* A single word may reach its card's border, and is not cut for a pixel. */
  @container card (width < 3.9em) {
    .status {
      max-width: calc(100% + 6px);
      margin-inline: -3px;
      font-size: 0.625rem;
    }
  }
</style>

<script lang="ts">
  import Badge from '../../ui/Badge.svelte';
  import { PIP_RULES } from './rules-text.ts';
</script>

<div class="stack reference">
  {#each PIP_RULES as { title, rules } (title)}
    <section class="stack">
      <h3>{title}</h3>
      {#each rules as { text, mark } (text)}
        <p>
          {#if mark}<Badge color="var(--caution)">{mark}</Badge>{/if}
          {text}
        </p>
      {/each}
    </section>
  {/each}
  <p class="hint">
    Adapted from <cite>One Action per Pip</cite> by Florian Kalenda, under
    <a href="https://creativecommons.org/licenses/by/4.0/" target="_blank" rel="noreferrer">
      CC BY 4.0
    </a>. The wording here is ours. A ruling is our decision where the original is silent or
    unclear, and an option is a setting of the table.
  </p>
</div>

<style>
  .reference {
    gap: var(--space-5);
  }

  section {
    gap: var(--space-2);
  }

  h3 {
    font-size: var(--text-lg);
  }
</style>

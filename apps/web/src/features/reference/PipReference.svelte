<script lang="ts">
  import { PIP_RULES } from './pip-rules.ts';
  import Section from './Section.svelte';
</script>

{#each PIP_RULES as chapter (chapter.title)}<Section {...chapter} />{/each}

<p class="hint">
  Adapted from <cite>One Action per Pip</cite> by Florian Kalenda, under
  <a href="https://creativecommons.org/licenses/by/4.0/" target="_blank" rel="noreferrer">
    CC BY 4.0
  </a>. The wording here is ours. A ruling is our decision where the original is silent or unclear,
  and an option is a setting of the table.
</p>

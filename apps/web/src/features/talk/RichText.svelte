<script lang="ts">
  import { paragraphsOf } from '@open-stakes/rules';

  interface Props {
    text: string;
    /** A name that opens the first paragraph. */
    lead?: string;
  }

  const { text, lead }: Props = $props();
  const paragraphs = $derived(paragraphsOf(lead ? ` ${text}` : text));
</script>

{#each paragraphs as runs, paragraph (paragraph)}
  <p class="typed">
    {#if lead && paragraph === 0}<b><bdi>{lead}</bdi></b>{/if}{#each runs as run, index (index)}
      {#if run.bold}
        <strong class={{ italic: run.italic }}>{run.text}</strong>
      {:else if run.italic}
        <em>{run.text}</em>
      {:else}
        {run.text}
      {/if}
    {/each}
  </p>
{/each}

<style>
  p + p {
    margin-top: 0.5em;
  }

  .italic {
    font-style: italic;
  }
</style>

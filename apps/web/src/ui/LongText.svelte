<!-- Words of any length that stand beside buttons. They scroll, so that the buttons stay in view. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div role="group" aria-label={label} tabindex="0">{@render children()}</div>

<style>
  /* Half a line shows that there are more. */
  div {
    max-height: calc(var(--lines, 4.5) * 1.25em);
    overflow-y: auto;
    overflow-wrap: anywhere;
    scrollbar-width: thin;
    line-height: 1.25;
    unicode-bidi: plaintext;
  }

  @media (height < 26rem) and (width < 34rem) {
    div {
      max-height: calc(var(--lines, 2.5) * 1.25em);
    }
  }
</style>

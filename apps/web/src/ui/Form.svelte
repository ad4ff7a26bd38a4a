<!-- Has Enter in a field press the submit button, which does the work. It takes up no room. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A submit button that stands outside names the `id` as its `form`. */
  const { id, children }: { id?: string; children: Snippet } = $props();
</script>

<form {id} onsubmit={(event) => event.preventDefault()}>{@render children()}</form>

<style>
  form {
    display: contents;
  }
</style>

<!-- Text that only GMs will read, folded away. -->
<script lang="ts">
  import Disclosure from '../../../ui/Disclosure.svelte';
  import RichText from '../../../ui/text/RichText.svelte';

  const { summary, text }: { summary: string; text: string } = $props();
</script>

{#if text}<Disclosure {summary}><RichText kind="long" {text} /></Disclosure>{/if}

<!-- Text that only GMs will read, folded away, with what an update does to the library's own. -->
<script lang="ts">
  import type { Updating } from '@open-stakes/rules';
  import Disclosure from '../../../ui/Disclosure.svelte';
  import RichText from '../../../ui/text/RichText.svelte';

  const { summary, text, item = {} }: { summary: string; text: string; item?: Updating } = $props();
</script>

{#if text}<Disclosure {summary}><RichText kind="long" {text} /></Disclosure>{/if}
{#if item.updates}<p class="hint">This updates the one in the library.</p>{/if}
{#if item.onlyInLibrary}
  <Disclosure summary="Notes that are only in the library" open>
    <RichText kind="long" text={item.onlyInLibrary} />
  </Disclosure>
{/if}

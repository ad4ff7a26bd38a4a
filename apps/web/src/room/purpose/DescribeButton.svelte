<!-- Lets its player or a GM write or correct the words of a deed in the feed. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { isDeed, whyNotDescribe, type FeedEntry } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { getRoom } from '../room.svelte.ts';

  const { entry }: { entry: FeedEntry } = $props();
  const room = getRoom();

  let open = $state(false);
  const mayWrite = $derived(isDeed(entry) && room.actor && !whyNotDescribe(entry, {}, room.actor));
</script>

{#if mayWrite}
  <Button
    variant="quiet"
    small
    icon={Pencil}
    aria-label="Put it in words"
    onclick={() => (open = true)}
  />
  {#if open}
    <Lazy
      load={() => import('./DescribeDialog.svelte')}
      props={{ entry, onclose: () => (open = false) }}
    />
  {/if}
{/if}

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
  <span>
    <Button
      variant="quiet"
      small
      icon={Pencil}
      aria-label="Put it in words"
      onclick={() => (open = true)}
    />
  </span>
  {#if open}
    <Lazy
      load={() => import('./DescribeDialog.svelte')}
      props={{ entry, onclose: () => (open = false) }}
    />
  {/if}
{/if}

<style>
  /* A full-size target, centred on the line of text without making it taller. */
  span {
    display: flex;
    align-items: center;
    float: inline-end;
    height: 1.25rem;
    margin-inline-end: calc(-1 * var(--space-2));
  }
</style>

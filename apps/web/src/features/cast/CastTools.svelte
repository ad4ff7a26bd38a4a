<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Sunrise from '@lucide/svelte/icons/sunrise';
  import Button from '../../ui/Button.svelte';
  import Lazy from '../../ui/Lazy.svelte';

  let dialog = $state<'character' | 'npc' | 'days' | null>(null);
  const onclose = () => (dialog = null);
</script>

<div class="row">
  <Button
    small
    variant="quiet"
    icon={Plus}
    aria-label="Add an NPC"
    onclick={() => (dialog = 'npc')}
  >
    NPC
  </Button>
  <Button
    small
    variant="quiet"
    icon={Plus}
    aria-label="Add a ready-made character"
    onclick={() => (dialog = 'character')}
  >
    Character
  </Button>
  <Button small variant="quiet" icon={Sunrise} onclick={() => (dialog = 'days')}>
    Let days pass
  </Button>
</div>

{#if dialog === 'character'}
  <Lazy load={() => import('./ReadyMadeDialog.svelte')} props={{ onclose }} />
{:else if dialog === 'npc'}
  <Lazy load={() => import('./NpcDialog.svelte')} props={{ npc: null, onclose }} />
{:else if dialog === 'days'}
  <Lazy load={() => import('../../games/tic/sheet/DaysDialog.svelte')} props={{ onclose }} />
{/if}

<style>
  div {
    gap: 0;
  }
</style>

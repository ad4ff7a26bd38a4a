<script lang="ts">
  import type { Handout } from '@open-stakes/rules';
  import Button, { type ButtonProps } from '../../../ui/Button.svelte';
  import Lazy from '../../../ui/Lazy.svelte';

  const { handout, ...button }: { handout: Handout } & Omit<ButtonProps, 'onclick'> = $props();
  let open = $state(false);
</script>

<Button small aria-haspopup="dialog" {...button} onclick={() => (open = true)} />
{#if open}
  <Lazy
    load={() => import('./HandoutDialog.svelte')}
    props={{ handout, onclose: () => (open = false) }}
  />
{/if}

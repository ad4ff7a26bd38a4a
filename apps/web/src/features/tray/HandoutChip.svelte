<script lang="ts">
  import type { Handout } from '@open-stakes/rules';
  import type { Snippet } from 'svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Chip from './Chip.svelte';

  const { handout, opens, children }: { handout: Handout; opens: boolean; children: Snippet } =
    $props();
  let open = $state(false);
</script>

<Chip
  title={handout.title}
  aria-haspopup="dialog"
  onclick={opens ? () => (open = true) : undefined}
>
  {@render children()}
</Chip>
{#if open}
  <Lazy
    load={() => import('../prep/handouts/HandoutDialog.svelte')}
    props={{ handout, onclose: () => (open = false) }}
  />
{/if}

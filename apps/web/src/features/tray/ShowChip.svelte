<script lang="ts">
  import Presentation from '@lucide/svelte/icons/presentation';
  import Lazy from '../../ui/Lazy.svelte';
  import Chip from './Chip.svelte';

  let open = $state(false);
</script>

<Chip title="Show to all" aria-haspopup="dialog" onclick={() => (open = true)}>
  <Presentation size="1.15em" aria-hidden="true" />
  <span class="visually-hidden">Show to all</span>
</Chip>
{#if open}
  <Lazy
    load={() => import('../prep/ShowDialog.svelte')}
    props={{ onclose: () => (open = false) }}
  />
{/if}

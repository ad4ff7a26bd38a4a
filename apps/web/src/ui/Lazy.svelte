<script lang="ts" generics="Props extends Record<string, unknown>">
  import { untrack, type Component } from 'svelte';
  import Button from './Button.svelte';

  interface LazyProps {
    /** Called once, as in `() => import('./Big.svelte')`. */
    load: () => Promise<{ default: Component<Props> }>;
    props: Props;
  }

  const { load, props }: LazyProps = $props();
  const loading = untrack(() => load());
</script>

{#await loading then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <!-- Browsers remember a failed import until the page is loaded again. -->
  <p class="row card" role="alert">
    This part of the page could not be loaded.
    <Button small onclick={() => location.reload()}>Reload</Button>
  </p>
{/await}

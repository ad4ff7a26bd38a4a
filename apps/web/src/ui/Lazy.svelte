<script lang="ts" generics="Props extends Record<string, unknown>">
  import { untrack, type Component } from 'svelte';
  import LoadFailure from './LoadFailure.svelte';

  interface LazyProps {
    /** Called once, as in `() => import('./Big.svelte')`. */
    load: () => Promise<{ default: Component<Props> }>;
    props: Props;
    /** Called before the page is reloaded to mend a failure. */
    onreload?: () => void;
  }

  const { load, props, onreload }: LazyProps = $props();
  const loading = untrack(() => load());
</script>

{#await loading then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <LoadFailure {onreload} />
{/await}

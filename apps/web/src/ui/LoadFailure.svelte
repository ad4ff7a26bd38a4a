<!-- Browsers remember a failed import, so only a reload mends it. Drafts survive one. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Button from './Button.svelte';
  import { tabStore } from './storage.ts';

  interface Props {
    part?: string;
    onreload?: (() => void) | undefined;
  }

  const { part = 'This part of the page', onreload }: Props = $props();

  const ASK_EVERY_MS = 2000;
  /** A part that fails again this soon after a reload is broken, and must not reload for ever. */
  const BETWEEN_RELOADS_MS = 30_000;
  const RELOADED_AT = 'open-stakes:reloaded-at';

  let mayReload = Date.now() - Number(tabStore.getItem(RELOADED_AT)) > BETWEEN_RELOADS_MS;
  /** A reload without the server would leave only the browser's error page. */
  let isReachable = $state(false);
  let isShown = true;

  function reload() {
    tabStore.setItem(RELOADED_AT, String(Date.now()));
    onreload?.();
    location.reload();
  }

  async function reloadOnceBack() {
    const asking = { method: 'HEAD', cache: 'no-store' } as const;
    const response = await fetch(document.baseURI, asking).catch(() => null);
    if (!isShown) return;
    isReachable = response?.ok ?? false;
    // With the server out of reach, the part is not to blame.
    mayReload ||= !isReachable;
    // An open dialog may hold an upload, or words that no draft keeps.
    if (isReachable && mayReload && !document.querySelector('dialog[open]')) reload();
    else setTimeout(() => void reloadOnceBack(), ASK_EVERY_MS);
  }

  onMount(() => {
    void reloadOnceBack();
    return () => (isShown = false);
  });
</script>

<p class="row card" role="alert">
  {part} could not be loaded.
  {#if isReachable}
    <Button small onclick={reload}>Reload</Button>
  {:else}
    It will load when the connection is back.
  {/if}
</p>

<!--
  A row under the top bar that leads to something new. It takes its own room, so it covers nothing,
  and unlike a dialog it leaves the keys with whoever is typing.
-->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';

  interface Props {
    /** The row's accessible name. */
    label: string;
    accent?: string;
    /** An icon, or a small picture. */
    sign: Snippet;
    /** What pressing it does, in a word. */
    verb: string;
    onfollow: () => void;
    ondismiss?: () => void;
    children: Snippet;
  }

  const {
    label,
    accent = 'var(--gold)',
    sign,
    verb,
    onfollow,
    ondismiss,
    children,
  }: Props = $props();
</script>

<section aria-label={label} style:--accent={accent}>
  <button type="button" onclick={onfollow}>
    <span class="sign" aria-hidden="true">{@render sign()}</span>
    <span class="clamped">{@render children()}</span>
    <b>{verb}</b>
  </button>
  {#if ondismiss}<Button variant="quiet" icon={X} aria-label="Dismiss" onclick={ondismiss} />{/if}
</section>

<style>
  section {
    display: flex;
    justify-content: center;
    border-bottom: 1px solid var(--line);
    border-inline-start: 3px solid var(--accent);
    background: color-mix(in srgb, var(--raised), var(--accent) 10%);
  }

  button {
    display: grid;
    flex: 0 1 32rem;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--target);
    padding: 0 var(--space-2);
    border: 0;
    background: none;
    font-size: var(--text-sm);
    line-height: 1.25;
    outline-offset: -2px;
    text-align: start;
  }

  .sign {
    position: relative;
    display: grid;
    place-items: center;
    width: 2rem;
    height: 2rem;
    color: var(--accent);
  }

  .sign :global(img) {
    position: absolute;
    inset: 0;
    height: 100%;
  }

  b {
    font-weight: 600;
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
</style>

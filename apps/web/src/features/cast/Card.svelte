<!-- Someone in the cast: a portrait, a name with one line under it, and whatever else is to be said. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Mention } from '@open-stakes/rules';
  import type { Snippet } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import Portrait from '../pictures/Portrait.svelte';

  interface Props {
    character: Mention;
    full: boolean;
    onedit: (() => void) | null;
    /** Whether their player is here. Left out for those whom nobody plays. */
    online?: boolean | undefined;
    line: Snippet;
    children: Snippet;
  }

  const { character, full, onedit, online, line, children }: Props = $props();
  const { name } = $derived(character);
</script>

<li class={['card', 'stack', { brief: !full }]} aria-label={name}>
  <header>
    <span class="face">
      <Portrait {character} plain={!full} />
      {#if online !== undefined}<span class={['light', { online }]}></span>{/if}
    </span>
    <div>
      <h3 class="typed" title={name}>{name}</h3>
      <div class="hint line">{@render line()}</div>
    </div>
    {#if onedit}
      <span class="edit">
        <Button small variant="quiet" icon={Pencil} aria-label="Edit {name}" onclick={onedit} />
      </span>
    {/if}
  </header>
  {@render children()}
</li>

<style>
  li {
    gap: var(--space-2);
    padding: var(--space-2);
  }

  header {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  header > div {
    flex: 1;
    min-width: 0;
  }

  h3 {
    overflow: hidden;
    overflow-wrap: normal;
    text-overflow: ellipsis;
    font-size: var(--text-sm);
  }

  .line {
    font-size: var(--text-xs);
  }

  .face {
    position: relative;
    display: flex;
  }

  .light {
    position: absolute;
    inset: auto -1px -1px auto;
    width: 0.625rem;
    height: 0.625rem;
    border: 2px solid var(--line-strong);
    border-radius: var(--radius-round);
    background: var(--raised);
    box-shadow: 0 0 0 2px var(--raised);
  }

  .online {
    border-color: var(--good);
    background: var(--good);
  }

  .brief {
    gap: 2px;
    padding: var(--space-1) var(--space-2);
    border-color: transparent;
  }

  .brief h3 {
    white-space: nowrap;
  }

  /* A short cut for a mouse. Keys and fingers find it by unfolding the cast. */
  .brief .edit {
    position: absolute;
    inset-inline-end: calc(-1 * var(--space-1));
    top: -0.5rem;
    display: flex;
    border-radius: var(--radius);
    background: var(--raised);
  }

  /* It keeps to the name's line, so that the dice under it can still be read. */
  .brief .edit > :global(button.button) {
    min-width: 1.5rem;
    min-height: 1.5rem;
  }

  .brief:not(:hover, :focus-within) .edit {
    display: none;
  }
</style>

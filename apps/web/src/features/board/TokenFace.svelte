<!-- A character is round and ringed in their player's ink, an NPC square, and a danger a diamond. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { initialOf, type BoardToken } from '@open-stakes/rules';
  import Picture from '../pictures/Picture.svelte';

  interface Props {
    token: BoardToken;
    ink: string | undefined;
    named: boolean;
    /** In pixels: how wide the name can be without reaching another's. */
    room: number;
    /** A finger has asked who this is, so the name is shown whole. */
    touched: boolean;
  }

  const { token, ink, named, room, touched }: Props = $props();
</script>

<span class={['token', token.role, { hidden: token.hidden }]} style:--ink={ink}>
  <span class="face" data-initial={initialOf(token.name)}>
    {#if token.picture}<Picture image={token.picture} alt="" />{/if}
  </span>
  {#if token.hidden}<span class="badge"><EyeOff size="100%" aria-hidden="true" /></span>{/if}
  <bdi class={['name', { named, touched }]} style:--room="{Math.round(room)}px">{token.name}</bdi>
</span>

<style>
  .token {
    --ink: #5b5145;
    --corner: 50%;

    position: relative;
    width: 2em;
    height: 2em;
  }

  .npc {
    --corner: 24%;
  }

  .danger {
    --ink: var(--red-die);
    --corner: 16%;
  }

  .token::before,
  .face {
    position: absolute;
    inset: 0;
    border-radius: var(--corner);
  }

  .token::before {
    background: var(--ink);
    box-shadow:
      0 0 0 0.09em var(--paper),
      0 0.15em 0.35em 0.05em rgb(0 0 0 / 50%);
    content: '';
  }

  .danger::before {
    rotate: 45deg;
    scale: 0.88;
  }

  .face {
    inset: 0.13em;
    display: grid;
    place-items: center;
    color: var(--paper);
    font: 600 1.1em / 1 var(--font-display);
  }

  .danger .face {
    inset: 0.2em;
    border-radius: 50%;
  }

  .face::before {
    content: attr(data-initial);
  }

  .face :global(img) {
    position: absolute;
    inset: 0;
    height: 100%;
    max-height: none;
    border-radius: inherit;
    object-position: 50% 25%;
  }

  .hidden::before {
    border: 0.1em dashed var(--paper);
    box-shadow: 0 0 0 1px var(--paper-ink);
    opacity: 0.65;
  }

  .badge {
    position: absolute;
    inset: -0.3em -0.4em auto auto;
    display: flex;
    width: 1.05em;
    height: 1.05em;
    padding: 0.15em;
    border-radius: 50%;
    background: var(--paper-ink);
    color: var(--paper);
  }

  .name {
    position: absolute;
    top: calc(100% + 0.35em);
    left: 50%;
    display: -webkit-box;
    width: max-content;

    /* At least as far as the cast stands apart on a new board. */
    max-width: clamp(235%, var(--room), 11em);
    padding: 0.1em 0.4em;
    overflow: hidden;
    border-radius: 0.7em;
    background: var(--paper);
    box-shadow: 0 1px 3px rgb(0 0 0 / 40%);
    color: var(--paper-ink);
    font: 600 max(0.6875rem, 0.55em) / 1.2 var(--font-plain);
    text-overflow: ellipsis;
    text-align: center;
    overflow-wrap: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    pointer-events: none;
    translate: -50%;
  }

  .token:not(:hover) .name:not(.named, .touched) {
    display: none;
  }

  .touched,
  .token:hover .name {
    z-index: 1;
    max-width: 16em;
  }
</style>

<!-- A round portrait, or the character's initial. Set `--portrait-size` to resize it. -->
<script lang="ts">
  import { initialOf, portraitOf, type Character } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import Picture from './Picture.svelte';

  const { character }: { character: Pick<Character, 'id' | 'name'> } = $props();
  const room = getRoom();

  const image = $derived(portraitOf(room.game.props, character.id));
  const initial = $derived(initialOf(character.name));
</script>

<span class="portrait" data-initial={initial} aria-hidden="true">
  {#if image}<Picture {image} alt="" />{/if}
</span>

<style>
  .portrait {
    position: relative;
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 2em;
    height: 2em;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-round);
    background: var(--sunken);
    color: var(--text-soft);
    font: 600 calc(var(--portrait-size, 2.25rem) / 2) / 1 var(--font-display);
  }

  .portrait::before {
    content: attr(data-initial);
  }

  .portrait :global(img) {
    position: absolute;
    height: 100%;
    max-height: none;
    object-position: 50% 25%;
  }
</style>

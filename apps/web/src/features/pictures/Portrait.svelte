<!-- A round portrait, or the character's initial. Set `--portrait-size` to resize it. -->
<script lang="ts">
  import { byId, initialOf, portraitOf, type Character } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import { settled } from '../../ui/settled.svelte.ts';
  import Picture from './Picture.svelte';

  interface Props {
    /** A character or an NPC. */
    character: Pick<Character, 'id' | 'name'>;
    /** In place of the portrait that they have on the table. */
    portrait?: string | null | undefined;
    /** For inside a button, where it cannot be enlarged. */
    plain?: boolean;
  }

  const { character, portrait, plain = false }: Props = $props();
  const room = getRoom();

  const found = settled(() => {
    if (portrait !== undefined) return portrait;
    const { props, tic } = room.game;
    return portraitOf(props, character.id) ?? byId(tic.npcs, character.id)?.portrait;
  });
  const image = $derived(found.current);
  const initial = $derived(initialOf(character.name));
</script>

<span class="portrait">
  <span data-initial={initial} aria-hidden="true"></span>
  {#if image}<Picture {image} alt={plain ? '' : `Portrait of ${character.name}`} />{/if}
</span>

<style>
  .portrait {
    position: relative;
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 2em;
    height: 2em;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-round);
    background: var(--sunken);
    color: var(--text-soft);
    font: 600 calc(var(--portrait-size, 2.25rem) / 2) / 1 var(--font-display);
  }

  [data-initial]::before {
    content: attr(data-initial);
  }

  .portrait > :global(.unavailable) {
    display: none;
  }

  .portrait > :global(button) {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }

  .portrait :global(img) {
    position: absolute;
    inset: 0;
    height: 100%;
    max-height: none;
    border-radius: inherit;
    object-position: 50% 25%;
  }
</style>

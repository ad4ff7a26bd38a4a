<!-- The cards and tokens of a board. They grow with the sheet, but stay large enough to read. -->
<script lang="ts">
  import { penOf, TOKEN_SIZE, type BoardToken } from '@open-stakes/rules';
  import type { Snippet } from 'svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import type { Camera } from './camera.svelte.ts';
  import { TOKEN_WIDTHS, tokenWidthAt } from './framing.ts';
  import type { Handling } from './handling.svelte.ts';
  import { inkOf } from './ink.ts';
  import type { Card, LiveBoard } from './live-board.svelte.ts';
  import Piece from './Piece.svelte';
  import { roomForName, within, type Size } from './sheet.ts';
  import TokenFace from './TokenFace.svelte';

  const TILTS = ['-2deg', '1.5deg', '-0.5deg'];

  interface Props {
    board: LiveBoard;
    handling: Handling;
    camera: Camera;
    sheet: Size;
  }

  const { board, handling, camera, sheet }: Props = $props();
  const room = getRoom();

  /** The piece that a finger last came down on. */
  let touched = $state<string | null>(null);

  const width = $derived(tokenWidthAt(camera.transform.k));

  /** A newcomer is placed without regard to hidden tokens, so those lie on top for the GM. */
  const tokens = $derived(
    board.tokens.toSorted((one, other) => Number(one.hidden) - Number(other.hidden)),
  );

  function inkFor({ id }: BoardToken): string | undefined {
    const player = room.view.seats.find(({ character }) => character === id);
    return player && inkOf(penOf(room.view, player.id));
  }

  function liftOf(piece: BoardToken | Card) {
    if (board.held?.id === piece.id) return 'here';
    return board.draggerOf(piece) ? 'elsewhere' : null;
  }

  function noteTouch({ pointerType, target }: PointerEvent) {
    const isTouch = pointerType === 'touch' && target instanceof Element;
    touched = isTouch ? (target.closest('[data-piece]')?.getAttribute('data-piece') ?? null) : null;
  }
</script>

<svelte:window onpointerdown={noteTouch} />

{#snippet placed(piece: BoardToken | Card, name: string, isOwn: boolean, children: Snippet)}
  <Piece
    id={piece.id}
    {name}
    at={board.placeOf(piece)}
    {sheet}
    {camera}
    isToken={'hidden' in piece}
    isMine={isOwn || room.isGm}
    whyNot={board.whyNotMove(piece)}
    lifted={liftOf(piece)}
    isSelected={handling.selected?.id === piece.id}
    isPassive={handling.tool !== 'move'}
    onhold={(at) => board.hold(piece.id, within(sheet, at, TOKEN_SIZE / 2))}
    ondrop={(isMeant) => board.drop(isMeant)}
    onselect={() => handling.select(piece)}
    {children}
  />
{/snippet}

<!-- Whole sizes spare a zoom from setting the type anew at every step. -->
<div class="pieces" style:font-size="{Math.round(width / 2)}px">
  {#each board.cards as card (card.id)}
    {#snippet face()}
      <span
        class="note typed"
        style:border-color={inkOf(card.pen)}
        style:rotate={TILTS[card.n % TILTS.length]}
      >
        {card.text}
      </span>
    {/snippet}
    {@render placed(card, `Card: ${card.text}`, !!room.seat && card.seat === room.seat, face)}
  {/each}
  {#each tokens as token (token.id)}
    {#snippet face()}<TokenFace
        {token}
        ink={inkFor(token)}
        named={width >= TOKEN_WIDTHS.named}
        room={roomForName(token, tokens) * camera.transform.k}
        touched={touched === token.id}
      />{/snippet}
    {const name = $derived(token.hidden ? `${token.name} (hidden)` : token.name)}
    {@render placed(token, name, token.id === room.character?.id, face)}
  {/each}
</div>

<style>
  .pieces {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  .note {
    max-width: 10em;
    padding: 0.35em 0.6em 0.45em;
    border-top: 0.3em solid;
    border-radius: 0.15em;
    background: #fffdf7;
    box-shadow: 0 0.12em 0.4em rgb(0 0 0 / 45%);
    color: var(--paper-ink);
    font: 500 max(0.5625rem, 0.72em) / 1.2 var(--font-display);
    text-align: center;
  }
</style>

import * as z from 'zod/mini';
import { whyNotPlay } from '../../core/cast.ts';
import { id } from '../../core/fields.ts';
import { byId, must } from '../../core/lists.ts';
import { openBoardOf } from '../board/boards.ts';
import { tableFacts } from '../facts.ts';
import { gameCommand } from '../scope.ts';
import type { PublicGame, RoomState } from '../state.ts';
import { clock } from './clocks.ts';
import { handout } from './handouts.ts';

/** What the table can see beside the rules: portraits, clocks and revealed handouts. */
export const props = z.object({
  portraits: z.array(z.object({ character: id, image: id })),
  clocks: z.array(clock),
  handouts: z.array(z.extend(handout, { id })),
});
export type Props = z.infer<typeof props>;

export function newProps(): Props {
  return { portraits: [], clocks: [], handouts: [] };
}

export function portraitOf({ portraits }: Props, character: string): string | null {
  return portraits.find((portrait) => portrait.character === character)?.image ?? null;
}

/** The pictures that are in everyone's sight now, whatever the feed shows. */
export function picturesOnTable({ scene, props, tic }: PublicGame): Set<string> {
  const pictures = [
    scene?.picture ?? null,
    ...props.handouts.map(({ picture }) => picture),
    ...props.portraits.map(({ image }) => image),
    ...tic.npcs.map(({ portrait }) => portrait),
  ];
  return new Set(pictures.filter((picture) => picture !== null));
}

/** Those, one that a GM is showing to all, and the sheet of the open board. */
export function picturesInSight({ game, table }: RoomState): Set<string> {
  const pictures = picturesOnTable(game);
  for (const shown of [table.spotlight, openBoardOf(table.boards)]) {
    if (shown?.picture) pictures.add(shown.picture);
  }
  return pictures;
}

export const setPortrait = gameCommand({
  type: 'portrait.set',
  by: 'seat',
  whilePaused: true,
  input: () => ({ character: id, image: z.nullable(id) }),
  guard: ({ game }, { character }, actor) => whyNotPlay(game.characters, character, actor),
  apply({ game }, { character, image }, context) {
    // The portraits of characters who have left the cast go too, which keeps the list bounded.
    game.props.portraits = game.props.portraits.filter(
      (portrait) => portrait.character !== character && byId(game.characters, portrait.character),
    );
    if (image) {
      game.props.portraits.push({ character, image });
      context.effect({ kind: 'reveal-image', image });
    }
    return tableFacts.of('portrait', { name: must(byId(game.characters, character)).name });
  },
});

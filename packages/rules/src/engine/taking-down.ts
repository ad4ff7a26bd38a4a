import { UNSAID } from '../core/ledger.ts';
import type { OpenBoard } from '../table/board/boards.ts';
import { picturesOf, type EntryBody, type FeedEntry } from '../table/feed.ts';
import { editableIn } from '../table/ledger/writing.ts';
import { sameHandout } from '../table/prep/handouts.ts';
import { purposeOf } from '../table/purpose.ts';
import type { PublicGame } from '../table/state.ts';
import type { Command } from './commands.ts';

function itemsNamedBy(body: EntryBody, ledger: PublicGame['ledger']) {
  if (body.kind === 'pips.settled') {
    return ledger.filter(({ kind, character }) => kind === 'bargain' && character === body.who?.id);
  }
  return 'item' in body ? ledger.filter(({ id }) => id === body.item) : [];
}

/** The items of the ledger that still stand in this entry's words. */
function itemsWordedBy(body: EntryBody, ledger: PublicGame['ledger']) {
  return itemsNamedBy(body, ledger).filter((item) => {
    const isSaid = !['', UNSAID].includes(editableIn(item).text);
    return isSaid && 'text' in body && item.text === body.text;
  });
}

function clearingTheTable({ scene, props, ledger }: PublicGame, entry: FeedEntry): Command[] {
  const { body } = entry;
  const items = itemsWordedBy(body, ledger);
  if (items.length > 0) {
    return items.map(({ id }) => ({ type: 'ledger.edit', item: id, text: UNSAID }));
  }
  if (body.kind === 'prep.handout') {
    return props.handouts
      .filter((shown) => sameHandout(shown, body))
      .map(({ id }) => ({ type: 'handout.putAway', handout: id }));
  }
  if (body.kind !== 'scene.started' && body.kind !== 'scene.changed') return [];
  if (scene?.id !== entry.scene) return [];
  // What the GM has rewritten since then stays.
  return [
    {
      type: 'scene.edit',
      scene: scene.id,
      ...(scene.title === body.title && { title: '' }),
      ...(scene.readAloud === body.readAloud && { readAloud: '' }),
      ...(scene.picture === body.picture && { picture: null }),
    },
  ];
}

function puttingAway(board: OpenBoard | null, { body }: FeedEntry): Command[] {
  const showsIt = board?.picture && picturesOf(body).includes(board.picture);
  return showsIt ? [{ type: 'board.close', board: board.id }] : [];
}

/** The commands that take what an entry shows off the table, and then out of the feed. */
export function takingDown(
  game: PublicGame,
  entry: FeedEntry,
  board: OpenBoard | null = null,
): Command[] {
  // A deed stays in the feed, and loses only what people wrote about it.
  if (purposeOf(entry.body)) {
    return [{ type: 'feed.describe', entry: entry.id, intent: '', result: '' }];
  }
  return [
    ...clearingTheTable(game, entry),
    ...puttingAway(board, entry),
    { type: 'talk.remove', entry: entry.id },
  ];
}

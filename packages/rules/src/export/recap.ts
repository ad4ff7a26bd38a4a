import type { LedgerItem } from '../core/ledger.ts';
import { traitsOf, type FeedEntry } from '../table/feed.ts';
import { tellDebt } from '../table/ledger/entries.ts';
import type { RoomView } from '../table/view.ts';
import { wordsInFull } from '../table/words.ts';
import { heading, linesOf, paragraph } from './markdown.ts';

/** What was taken back never happened, and seats and safety tools are the table's own business. */
function isStory({ body, mark }: FeedEntry): boolean {
  return !mark && traitsOf(body).role !== 'notice';
}

function tell(entry: FeedEntry): string {
  const { headline, details = [] } = wordsInFull(entry);
  const detailLines = details.flatMap(linesOf);
  const { kind } = entry.body;
  if (kind === 'scene.started') return heading(3, headline) + paragraph(detailLines, '> ');

  const lines = linesOf(headline);
  if (kind === 'prep.handout' || kind === 'scene.changed') {
    return paragraph(lines) + paragraph(detailLines, '> ');
  }
  const opening = entry.receipt ? lines.map((line) => `**${line}**`) : lines;
  return paragraph([...opening, ...detailLines]);
}

function ledgerLine({ game }: RoomView, item: LedgerItem): string {
  return `- ${linesOf(tellDebt(game, item)).join(' ')}\n`;
}

function* stillOpen(view: RoomView): Generator<string> {
  const { ledger } = view.game;
  yield heading(2, 'Still open');
  if (ledger.length === 0) yield 'Nothing is open in the ledger.\n';
  for (const item of ledger) yield ledgerLine(view, item);
}

/**
 * Tells a game session, or with null the whole room, as Markdown. It tells whatever it is given, so
 * give it only the view and the entries of the audience that it is for.
 */
export async function* recap(
  view: RoomView,
  feed: AsyncIterable<readonly FeedEntry[]> | Iterable<readonly FeedEntry[]>,
  session: number | null,
): AsyncGenerator<string> {
  let sessionTold: number | null = null;

  function tellInItsSession(entry: FeedEntry): string {
    if (entry.session === sessionTold) return tell(entry);
    sessionTold = entry.session;
    return heading(2, `Session ${entry.session}`) + tell(entry);
  }

  const isWanted = (entry: FeedEntry) => session === null || entry.session === session;
  let toldAnything = false;

  yield heading(1, view.title);
  for await (const entries of feed) {
    const told = entries.filter(isWanted).filter(isStory).map(tellInItsSession);
    toldAnything ||= told.length > 0;
    yield told.join('');
  }
  if (!toldAnything) yield paragraph(['Nothing has happened yet.']);
  yield* stillOpen(view);
}

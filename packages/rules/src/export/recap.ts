import type { LedgerItem } from '../core/ledger.ts';
import { plainTextInFull } from '../core/markup/plain.ts';
import { isTableTalk } from '../table/chat/entries.ts';
import { proseOf, type FeedEntry } from '../table/feed.ts';
import { tellDebt } from '../table/ledger/entries.ts';
import type { RoomView } from '../table/view.ts';
import {
  isChronicled,
  opensScene,
  runsInto,
  sceneHeadingOf,
  taleOf,
  withDebtsInPlace,
} from './chronicle.ts';
import { heading, linesOf, paragraph } from './markdown.ts';

/** Read-aloud text and handouts are quoted, a roll stands out, and table talk is marked. */
function tell(entry: FeedEntry): string {
  const tale = taleOf(entry, plainTextInFull);
  if (!tale) return '';
  const lines = linesOf(tale.headline);
  const details = (tale.details ?? []).flatMap(linesOf);
  if (proseOf(entry.body) !== null) return paragraph(lines) + paragraph(details, '> ');

  if (isTableTalk(entry.body)) return `(Out of character) ${paragraph([...lines, ...details])}`;
  const opening = entry.receipt ? lines.map((line) => `**${line}**`) : lines;
  return paragraph([...opening, ...details]);
}

function ledgerLine({ game }: RoomView, item: LedgerItem): string {
  return `- ${linesOf(tellDebt(game, item)).join(' ')}\n`;
}

/** Who the characters are, for a reader who was not there. It is left out if nobody has said. */
function theCast({ game }: RoomView): string {
  if (!game.characters.some(({ concept, goal }) => concept || goal)) return '';
  const lines = game.characters.map(({ name, pronouns, concept, goal }) => {
    const who = [pronouns ? `${name} (${pronouns})` : name, concept].filter(Boolean).join(': ');
    return `- ${linesOf(goal ? `${who.replace(/\.$/, '')}. Goal: ${goal}` : who).join(' ')}\n`;
  });
  return `${heading(2, 'The cast')}${lines.join('')}\n`;
}

function* stillOpen(view: RoomView): Generator<string> {
  const { ledger } = view.game;
  yield heading(2, 'Still open');
  if (ledger.length === 0) yield 'Nothing is open in the ledger.\n';
  for (const item of ledger) yield ledgerLine(view, item);
}

/**
 * Tells the chronicle as Markdown, without what it folds away. It tells whatever it is given, so
 * give it only the view and the entries of the audience that it is for. `titleOf` gives the last
 * title of a scene, which may have been named only as it ended.
 */
export async function* recap(
  view: RoomView,
  feed: AsyncIterable<readonly FeedEntry[]> | Iterable<readonly FeedEntry[]>,
  titleOf: (scene: string) => Promise<string> | string,
): AsyncGenerator<string> {
  const told: { last: FeedEntry | null } = { last: null };

  async function headingsBefore({ session, scene }: FeedEntry): Promise<string> {
    const opensSession = session !== told.last?.session;
    const sessionHeading = opensSession ? heading(2, `Session ${session}`) : '';
    const needsHeading = opensSession ? scene !== null : scene !== told.last?.scene;
    if (!needsHeading) return sessionHeading;
    const title = scene === null ? '' : await titleOf(scene);
    return sessionHeading + heading(3, sceneHeadingOf(scene, title));
  }

  yield heading(1, view.title) + theCast(view);
  // The latest tale is held back, since the next may tell it too, even from a later slice.
  let held: { entry: FeedEntry; tale: string } | undefined;
  for await (const entries of feed) {
    let text = '';
    for (const entry of withDebtsInPlace(entries).filter(isChronicled)) {
      const tale = tell(entry);
      if (tale === '' && !opensScene(entry)) continue;
      const headings = await headingsBefore(entry);
      told.last = entry;
      if (headings + tale === '') continue;
      if (held && (headings || !runsInto(held.entry, entry))) text += held.tale;
      text += headings;
      held = { entry, tale };
    }
    yield text;
  }
  if (held) yield held.tale;
  if (!told.last) yield paragraph(['Nothing has happened yet.']);
  yield* stillOpen(view);
}

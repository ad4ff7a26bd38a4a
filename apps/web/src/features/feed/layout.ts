// How the feed sets its entries. They keep their order, and each keeps an element of its own.
import {
  inTopic,
  isMessage,
  taleOf,
  tellEntry,
  traitsOf,
  type FeedEntry,
} from '@open-stakes/rules';

export interface Row {
  entry: FeedEntry;
  previous: FeedEntry | undefined;
  opensDay: boolean;
  opensUnread: boolean;
  /** It follows a silence and has no byline to say when, so the time stands before it. */
  timed: boolean;
  /** Bookkeeping, which runs on in one small paragraph with its like. */
  aside: boolean;
  /** It follows an entry in the same voice, or other bookkeeping, and so needs no face or name. */
  continues: boolean;
  /** Its part of the card that a Stakes roll shares with its answers. */
  card: 'whole' | 'top' | 'middle' | 'bottom' | null;
}

type Kind = FeedEntry['body']['kind'];

/** A card takes in this many other entries, such as talk, between the Stakes and an answer. */
const MOST_BETWEEN = 4;
const SAME_BREATH_MS = 5 * 60_000;

/** An entry never changes in place, and every arrival asks about them all again. */
function remembered<Answer>(ask: (entry: FeedEntry) => Answer): (entry: FeedEntry) => Answer {
  const answers = new WeakMap<FeedEntry, Answer>();
  return (entry) => {
    const answer = answers.get(entry) ?? ask(entry);
    answers.set(entry, answer);
    return answer;
  };
}

/** What the chronicle would tell, less the making of the cast. */
export const isStory = remembered(
  (entry) => !traitsOf(entry.body).casting && taleOf(entry) !== null,
);

const isBookkeeping = remembered((entry) => {
  const { body, receipt } = entry;
  const { role, casting, safety, divides, takesStage, removable } = traitsOf(body);
  if (casting) return true;
  if (role === 'story' || receipt || divides || takesStage || removable) return false;
  if (safety || isStory(entry)) return false;
  if (role === 'mechanics' && inTopic(body, 'clock')) return false;
  return body.kind === 'undo.undone' || !tellEntry(entry).details?.length;
});

const voiceOf = remembered(({ body, by }) => {
  if (!isMessage(body) || body.kind === 'talk.emote') return null;
  const speaker = 'speaker' in body ? body.speaker.id : '';
  const hearers = 'to' in body ? body.to.map(({ seat }) => seat) : [];
  return [body.kind, by?.seat, by?.name, speaker, ...hearers].join(' ');
});

function goesOn(entry: FeedEntry, previous: FeedEntry): boolean {
  if (isBookkeeping(entry)) return isBookkeeping(previous);
  const voice = voiceOf(entry);
  return voice !== null && voice === voiceOf(previous);
}

const dayOf = remembered(({ at }) => new Date(at).toDateString());

function hasByline({ body }: FeedEntry): boolean {
  return isMessage(body) || body.kind === 'talk.roll' || body.kind === 'tic.roll';
}

/** Stakes that are rolled for a call which waited for them, or rolled again, answer that call. */
function answers({ body }: FeedEntry, card: readonly Row[]): boolean {
  if (body.kind !== 'tic.stakes') return traitsOf(body).call === 'answers';
  const settled: Kind[] = ['tic.stakes', 'tic.roll', 'tic.withdrawn'];
  return body.resized || !card.some(({ entry }) => settled.includes(entry.body.kind));
}

function cardsIn(rows: readonly Row[]): Row[][] {
  const cards: Row[][] = [];
  let between: Row[] = [];
  let open: Row[] | null = null;
  for (const row of rows) {
    const { body, scene } = row.entry;
    if (row.opensDay || between.length > MOST_BETWEEN || open?.[0]?.entry.scene !== scene) {
      open = null;
    }
    if (open && answers(row.entry, open)) {
      open.push(...between, row);
      between = [];
    } else if (traitsOf(body).call === 'opens' || body.kind === 'tic.roll') {
      open = [row];
      between = [];
      cards.push(open);
    } else {
      between.push(row);
    }
  }
  return cards;
}

const lastRows = new WeakMap<FeedEntry, Row>();

/** A row that is as it was keeps its identity, so that an arrival wakes none of the others. */
function reused(row: Row): Row {
  const last = lastRows.get(row.entry);
  // The rest of a row follows from its entry and the one before.
  const standsAlike =
    last?.card === row.card &&
    last.continues === row.continues &&
    last.opensUnread === row.opensUnread;
  if (standsAlike && last.previous === row.previous) return last;
  lastRows.set(row.entry, row);
  return row;
}

export function layOut(entries: readonly FeedEntry[], firstUnread?: string): Row[] {
  const rows = entries.map((entry, index): Row => {
    const previous = entries[index - 1];
    const opensDay = !previous || dayOf(previous) !== dayOf(entry);
    const followsSilence = opensDay || entry.at - previous.at >= SAME_BREATH_MS;
    const opensUnread = entry.id === firstUnread;
    const continues = !followsSilence && !opensUnread && goesOn(entry, previous);
    const timed = followsSilence && !hasByline(entry);
    const aside = isBookkeeping(entry);
    return { entry, previous, opensDay, opensUnread, timed, aside, continues, card: null };
  });
  for (const card of cardsIn(rows)) {
    for (const [index, row] of card.entries()) {
      const isLast = index === card.length - 1;
      if (index === 0) row.card = isLast ? 'whole' : 'top';
      else row.card = isLast ? 'bottom' : 'middle';
    }
  }
  for (const [index, row] of rows.entries()) {
    // Bookkeeping does not run on out of a card.
    if (row.aside && !row.card && rows[index - 1]?.card) row.continues = false;
  }
  return rows.map(reused);
}

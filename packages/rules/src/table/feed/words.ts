import type { Words } from '../../core/entry.ts';
import { inOrder } from '../../core/phrases.ts';
import { pipsWords } from '../../games/pips/words.ts';
import { ticWords } from '../../games/tic/words.ts';
import { castWords } from '../cast/words.ts';
import { ledgerWords } from '../ledger/words.ts';
import { prepWords } from '../prep/words.ts';
import { sceneWords } from '../scenes/words.ts';
import { seatWords } from '../seats/words.ts';
import { talkWords } from '../chat/words.ts';
import { undoWords } from '../../engine/undo/words.ts';
import type { FeedEntry } from './entry.ts';
import { inTopic } from './reading.ts';

function wordsOfTopic({ body, by }: FeedEntry): Words {
  if (inTopic(body, 'tic')) return ticWords(body);
  if (inTopic(body, 'pips')) return pipsWords(body);
  if (inTopic(body, 'talk')) return talkWords(body, by);
  if (inTopic(body, 'seat')) return seatWords(body);
  if (inTopic(body, 'cast')) return castWords(body);
  if (inTopic(body, 'scene')) return sceneWords(body);
  if (inTopic(body, 'ledger')) return ledgerWords(body);
  if (inTopic(body, 'prep')) return prepWords(body);
  return undoWords(body);
}

/** The one way from an entry to words: for the page, captions, announcements and recaps. */
export function wordsFor(entry: FeedEntry): Words {
  const words = wordsOfTopic(entry);
  // What people say runs in the direction that they wrote it in.
  const isSaid = inTopic(entry.body, 'talk') && 'text' in entry.body;
  return isSaid ? words : { ...words, headline: inOrder(words.headline) };
}

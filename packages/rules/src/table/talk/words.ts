import type { Words } from '../../core/entry.ts';
import type { Author } from '../feed/entry.ts';
import type { TalkEntry } from './entries.ts';

export function talkWords(entry: TalkEntry, by: Author | null): Words {
  if (entry.kind === 'talk.removed') return { headline: 'The GM removed a message' };
  return { headline: `${by?.name ?? 'Someone'}: ${entry.text}` };
}

import { nameOf } from '../../core/cast.ts';
import type { Words } from '../../core/entry.ts';
import { listOf } from '../../core/phrases.ts';
import { shownParts, type FormulaResult, type ShownDie } from '../../dice/notation/index.ts';
import type { Author } from '../feed/entry.ts';
import { withoutEmphasis } from './emphasis.ts';
import type { TalkEntry } from './entries.ts';

function dieWords({ symbol, dropped }: ShownDie): string {
  return dropped ? `${symbol} (dropped)` : symbol;
}

function rollDetails(roll: FormulaResult): string[] {
  const dice = shownParts(roll).flatMap((part) => ('dice' in part ? part.dice : []));
  const faces = `Dice: ${dice.map(dieWords).join(', ')}`;
  return roll.capped ? [faces, 'The limit on dice stopped the explosions.'] : [faces];
}

function headlineOf(entry: TalkEntry, author: string): string {
  const text = 'text' in entry ? withoutEmphasis(entry.text) : '';
  switch (entry.kind) {
    case 'talk.message':
      return `${author}: ${text}`;
    case 'talk.speech':
      return `${nameOf(entry.speaker)}: ${text}`;
    case 'talk.emote':
      return `${entry.speaker ? nameOf(entry.speaker) : author} ${text}`;
    case 'talk.narration':
      return text;
    case 'talk.whisper':
      return `${author} whispers to ${listOf(entry.to.map(({ name }) => name))}: ${text}`;
    case 'talk.removed':
      return 'The GM removed a message';
    case 'talk.roll': {
      const purpose = entry.label ? ` (${entry.label})` : '';
      return `${author} rolls ${entry.formula}${purpose}: ${entry.total}`;
    }
    case 'talk.paused':
      return `Someone has asked to pause${entry.again ? ' again' : ''}`;
    case 'talk.resumed':
      return 'The GM resumes the game';
    case 'talk.boundary':
      return `${entry.added ? 'Someone added' : 'The GM removed'} a ${entry.boundary}`;
  }
}

export function talkWords(entry: TalkEntry, by: Author | null): Words {
  const headline = headlineOf(entry, by?.name ?? 'Someone');
  return entry.kind === 'talk.roll' ? { headline, details: rollDetails(entry) } : { headline };
}

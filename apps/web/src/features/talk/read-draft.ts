import type { RoomView } from '@open-stakes/rules';
import { readWhisper } from './read-whisper.ts';
import type { Reading } from './reading.ts';
import { inVoice, OUT_OF_CHARACTER, type Voice } from './voices.ts';

// Japanese and Chinese keyboards type a full-width slash.
const SLASH_COMMAND = /^[/／]\s*([a-z]*)\s*(.*)$/is;
const SECRET_ROLL = /^(?:gm?r|[bps]r|(?:gm|blind|private|secret|self)roll)$/;
const COMMANDS = 'Try /r to roll, /w to whisper, /me or /ooc.';

function readRoll(formula: string, voice: Voice): Reading {
  if (voice.kind === 'whisper') {
    return { hint: 'All rolls here are open. Stop whispering to roll for the whole table.' };
  }
  if (formula === '') return { hint: 'Say what to roll, as in /r 2d6 + 1.' };
  return { command: { type: 'talk.roll', formula } };
}

function readEmote(text: string, voice: Voice): Reading {
  if (voice.kind === 'whisper')
    return { hint: '/me is for the whole table. Stop whispering first.' };
  if (text === '') return { hint: 'Say what you do, as in /me bows.' };
  const doer = voice.kind === 'character' ? { character: voice.character } : {};
  return { command: { type: 'talk.emote', ...doer, text } };
}

/** Nothing that starts with one slash is ever posted as it stands. Two slashes stand for one. */
export function readDraft(draft: string, voice: Voice, view: RoomView): Reading {
  const text = draft.trim();
  if (text.startsWith('//')) return { command: inVoice(voice, text.slice(1)) };
  const slash = SLASH_COMMAND.exec(text);
  if (!slash) return { command: inVoice(voice, text) };

  const [, typed = '', rest = ''] = slash;
  const name = typed.toLowerCase();
  if (name === 'r' || name === 'roll') return readRoll(rest, voice);
  if (name === 'me' || name === 'em') return readEmote(rest, voice);
  if (name === 'w' || name === 'whisper') return readWhisper(rest, view);
  if (name === 'ooc') {
    return { command: inVoice(voice.kind === 'whisper' ? voice : OUT_OF_CHARACTER, rest) };
  }
  if (SECRET_ROLL.test(name)) return { hint: 'All rolls here are open: use /r. Nothing was sent.' };
  if (name === '' || name === 'help') return { hint: COMMANDS };
  return { hint: `There is no /${typed} command. ${COMMANDS}` };
}

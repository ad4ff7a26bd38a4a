import { trimText, type Command, type RoomView } from '@open-stakes/rules';
import { readWhisper } from './read-whisper.ts';
import { inVoice, OUT_OF_CHARACTER, type Voice } from './voices.ts';

/** What a draft turns out to be: a command to send, or a hint for the writer alone. */
export type Reading = { command: Command } | { hint: string };

// Japanese and Chinese keyboards type a full-width slash, and full-width letters.
const SLASH_COMMAND = /^[\s\p{Cf}]*[/／]\s*([a-zａ-ｚ]*)\s*(.*)$/isu;
const WHISPER = /^(?:w|whisper)$/;
const SECRET_ROLL = /^(?:gm?r|[bps]r|(?:gm|blind|private|secret|self)roll)$/;
const COMMANDS = 'Try /r to roll, /w to whisper, /me or /ooc.';

/** What the slash key types with Shift or on another layout, and what other tools use instead. */
const MISTYPED_COMMAND = /^\s*[\\|?!.:¥₩、・⁄∕](w|whisper|ц|r|roll|me|ooc|msg|tell|dm|pm)\s/i;
const COMMAND_ON_A_LATER_LINE = /[\n\v\u0085\u2028\u2029][ \t]*[/\\](w|whisper|r|roll)\s/i;
const COMMAND_IN_A_COMMAND = /^\s*\/(?:me|em|ooc)\s+[/\\](w|whisper|r|roll)\s/i;

function slashCommandOf(draft: string): { name: string; rest: string } | null {
  const [, name, rest = ''] = SLASH_COMMAND.exec(draft) ?? [];
  return name === undefined ? null : { name: name.normalize('NFKC').toLowerCase(), rest };
}

/** What follows `/w`, or null for a draft that does not start with it. */
export function afterWhisperCommand(draft: string): string | null {
  const slash = slashCommandOf(draft);
  return slash && WHISPER.test(slash.name) ? slash.rest : null;
}

function readRoll(formula: string, voice: Voice): Reading {
  if (voice.kind === 'whisper') {
    return { hint: 'All rolls here are open. Stop whispering to roll for the whole table.' };
  }
  if (formula === '') return { hint: 'Say what to roll, as in /r 2d6 + 1.' };
  return { command: { type: 'talk.roll', formula } };
}

function readEmote(text: string, voice: Voice): Reading {
  if (voice.kind === 'whisper') {
    return { hint: '/me is for the whole table. Stop whispering first.' };
  }
  if (text === '') return { hint: 'Say what you do, as in /me bows.' };
  // A narrator has no name to put before the deed.
  if (voice.kind === 'narrator') return { command: inVoice(voice, text) };
  const doer = voice.kind === 'character' ? { character: voice.character } : {};
  return { command: { type: 'talk.emote', ...doer, text } };
}

function readWhisperCommand(words: string, view: RoomView): Reading {
  const whisper = readWhisper(words, view);
  if ('hint' in whisper) return { hint: `${whisper.hint} Nothing was sent.` };
  if (whisper.text === '') return { hint: 'Write the whisper after the name.' };
  return { command: { type: 'talk.whisper', ...whisper } };
}

/** A command that would be posted as words, and so could give a secret away. */
function strayCommandIn(typed: string): string | null {
  const text = typed.replace(/\p{Cf}/gu, '').normalize('NFKC');
  if (MISTYPED_COMMAND.test(text)) return `A command starts with /. Nothing was sent. ${COMMANDS}`;
  const [, later] = COMMAND_ON_A_LATER_LINE.exec(text) ?? COMMAND_IN_A_COMMAND.exec(text) ?? [];
  if (!later) return null;
  const what = WHISPER.test(later.toLowerCase()) ? 'Send one whisper' : 'Make one roll';
  return `${what} at a time, with /${later} at the very start. Nothing was sent.`;
}

/** Nothing that starts with one slash is ever posted as it stands. Two slashes stand for one. */
export function readDraft(draft: string, voice: Voice, view: RoomView): Reading {
  const text = trimText(draft);
  const stray = strayCommandIn(text);
  if (stray) return { hint: stray };
  if (text.startsWith('//')) return { command: inVoice(voice, text.slice(1)) };
  const slash = slashCommandOf(text);
  if (!slash) return { command: inVoice(voice, text) };

  const { name, rest } = slash;
  if (name === 'r' || name === 'roll') return readRoll(rest, voice);
  if (name === 'me' || name === 'em') return readEmote(rest, voice);
  if (WHISPER.test(name)) return readWhisperCommand(rest, view);
  if (name === 'ooc') {
    return { command: inVoice(voice.kind === 'whisper' ? voice : OUT_OF_CHARACTER, rest) };
  }
  if (SECRET_ROLL.test(name)) return { hint: 'All rolls here are open: use /r. Nothing was sent.' };
  if (name === '' || name === 'help') return { hint: COMMANDS };
  return { hint: `There is no /${name} command. ${COMMANDS}` };
}

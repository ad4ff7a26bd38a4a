// Discord's Markdown. People's text can make none of its marks, so the marks show who is speaking.
import { withoutSpoilers } from '@open-stakes/rules';

export const MESSAGE_LENGTH = 2000;
/** Leaves room in a message for a speaker's name and the marks around a line. */
const LINE_LENGTH = 1500;

const KEYS = /[kps]?[0-9a-f]{32,}|\/api\/(?:v\d+\/)?webhooks\/\d+\/[\w-]+/gi;
const LINE_ENDS = /[\n\v\f\r\u0085\u2028\u2029]/;
/** A longer word is cut, since escaping can triple it. */
const WORDS = /\S{1,400}/gu;
const ADDRESS_OR_MARK = /(https?:\/\/[^\s<>]*[^\s<>.,:;!?"'”’)\]])|[\\*_~`|<>[\]#@]|:(?=\/\/)/gi;
const UNSAFE_IN_AN_ADDRESS = /[\\*`|@[\]]|_(?=_)|~(?=~)/g;

/** A backslash would become part of an address. Between angle brackets it needs none. */
function escaped(word: string): string {
  return word.replace(ADDRESS_OR_MARK, (mark, address?: string) => {
    if (address === undefined) return `\\${mark}`;
    const encode = (sign: string) => `%${sign.charCodeAt(0).toString(16)}`;
    return `<${address.replace(UNSAFE_IN_AN_ADDRESS, encode)}>`;
  });
}

function wrapped(line: string): string[] {
  const lines: string[] = [];
  for (const word of (line.match(WORDS) ?? []).map(escaped)) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < LINE_LENGTH) {
      lines[lines.length - 1] = `${last} ${word}`;
    } else {
      lines.push(word.replace(/^(\d+)\./, '$1\\.').replace(/^[-+]/, '\\$&'));
    }
  }
  return lines;
}

/** A text as lines that Discord shows as they are, without keys or spoilers. None is empty. */
export function safeLines(text: string): string[] {
  return withoutSpoilers(text).replace(KEYS, ' (key removed)').split(LINE_ENDS).flatMap(wrapped);
}

/** For a name or a title. */
export function safeLine(text: string): string {
  return safeLines(text).join(' ');
}

import MarkdownIt from 'markdown-it';
import { ASIDES } from './source.ts';

/** `![[name]]`, `![words](path)` and `![words][name]`, with any emphasis that Google Docs adds. */
export const PICTURES =
  /(\*{0,3})!\[(?:\[([^[\]\n]+)\]\]|([^[\]\n]*)\](?:\(((?:[^()\n]|\([^()\n]*\))*)\)|\[([^[\]\n]+)\]))\1/g;
const WIKI_LINKS = /\[\[([^[\]\n]+)\]\]/g;
const PICTURE_FILE = /\.(?:png|jpe?g|webp|gif|avif|bmp|svg|heic|tiff?)$/i;
/** What follows the words of a line, for other notes to link to or search by. */
const ANCHOR = / \{#[^{}]*\}$| \^[\w-]+$/;

const parser = new MarkdownIt().disable(['escape', 'autolink']);

export interface Embed {
  /** The picture's file name without its folder, or null for another note or a sound. */
  name: string | null;
  caption: string;
}

export function embedOf(text: string): Embed {
  const [[, , wiki, caption = '', address = '', reference] = []] = text.matchAll(PICTURES);
  if (reference) return { name: reference, caption };
  const path = wiki?.split('|')[0] ?? address.replace(/ "[^"]*"$/, '').replace(/^<|>$/g, '');
  const file =
    path
      .split(/[/\\]/)
      .at(-1)
      ?.replace(/[?#].*/, '') ?? '';
  const name = parser.utils.lib.mdurl.decode(file).trim();
  const isPicture = wiki === undefined ? name !== '' : PICTURE_FILE.test(name);
  return { name: isPicture ? name : null, caption: caption.replace(/\|?\d+(?:x\d+)?$/, '') };
}

/** What players may read of a line. All that a note-taking app would not show goes to `keep`. */
export function publicPart(line: string, keep: (secret: string) => void): string {
  function takeOut(secret: string): string {
    keep(secret);
    return '';
  }

  const shown = line
    .replace(/ ?\ufffe\d+\uffff/g, (aside) => takeOut(aside.trim()))
    .replace(PICTURES, takeOut)
    .replace(WIKI_LINKS, (link, inside: string) => {
      const words = inside.split('|').at(-1) ?? '';
      const name = inside.includes('|')
        ? words
        : (words.split('/').at(-1) ?? '').replace(/#.*/, '');
      // The note that a link leads to can give away who "the stranger" is.
      if (name !== inside) keep(link);
      return name;
    });
  return shown.replace(ANCHOR, '');
}

/** A title or a name without its marks. `isWhole` is false if more than marks was left out. */
export function plainName(text: string): { name: string; isWhole: boolean } {
  const leftOut: string[] = [];
  const shown = publicPart(text, (secret) => leftOut.push(secret));
  const tokens = parser.parseInline(shown, {})[0]?.children ?? [];
  const name = tokens.map(({ content }) => content).join('');
  const hasLink = tokens.some(({ type }) => type === 'link_open');
  return { name: name.replace(/\s+/g, ' ').trim(), isWhole: leftOut.length === 0 && !hasLink };
}

export function withoutAsides(text: string): string {
  return text.replace(ASIDES, '').trim();
}

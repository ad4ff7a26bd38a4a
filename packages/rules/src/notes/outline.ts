import MarkdownIt from 'markdown-it';
import { fieldOn, isFieldName } from './field-lines.ts';
import { PICTURES } from './inline.ts';
import { ASIDES, Source } from './source.ts';

export interface Line {
  text: string;
  /** Whether it is part of a block quote that is not inside a list. */
  quoted: boolean;
}

/** A heading, and the lines up to the next one. What precedes all headings is at level 0. */
export interface Section {
  level: number;
  title: string;
  heading: Line[];
  lines: Line[];
}

export interface Outline {
  source: Source;
  sections: Section[];
}

// Only the blocks are wanted, and reading their contents would be most of the work.
const parser = new MarkdownIt({ maxNesting: 20 }).disable(['inline', 'reference', 'code', 'fence']);

/** A rule straight under a sentence or a field divides the text, and makes no title of that. */
function isUnderlinedTitle(text: string): boolean {
  return !/\n|\.$/.test(text) && fieldOn(text) === null;
}

/** Google Docs leaves headings that are empty, or hold only a picture. */
function hasWords(title: string): boolean {
  return /[^\s*]/.test(title.replace(PICTURES, '').replace(ASIDES, ''));
}

export function outlineOf(file: string): Outline {
  const source = new Source(file);
  const lines = source.text.split('\n').map((text) => ({ text, quoted: false }));
  const tokens = parser.parse(source.text, {});
  let section: Section = { level: 0, title: '', heading: [], lines: [] };
  const sections = [section];
  let bodyStart = 0;

  for (const [index, { type, level, map, tag, markup }] of tokens.entries()) {
    if (level > 0 || !map) continue;
    const block = lines.slice(...map);
    if (type === 'blockquote_open') {
      // Markdown would run a quote on into an unmarked line, which may be a secret.
      for (const line of block) line.quoted = /^ {0,3}>/.test(line.text);
    }
    if (type !== 'heading_open') continue;
    const title = tokens[index + 1]?.content ?? '';
    if (!hasWords(title)) {
      for (const line of block) line.text = line.text.replace(/^ *#+ */, '');
    } else if (markup.startsWith('#') || isUnderlinedTitle(title)) {
      section.lines = lines.slice(bodyStart, map[0]);
      const depth = Number(tag.slice(1));
      const heading = [{ text: `${'#'.repeat(depth)} ${title}`, quoted: false }];
      section = { level: depth, title, heading, lines: [] };
      sections.push(section);
      bodyStart = map[1];
    }
  }
  section.lines = lines.slice(bodyStart);
  return { source, sections };
}

/** The levels that have headings, from the top. */
export function levelsOf({ sections }: Outline): number[] {
  const levels = new Set(sections.map(({ level }) => level));
  return [...levels].filter((level) => level > 0).sort((left, right) => left - right);
}

/** The level at which the product writes scenes. */
export const OUR_SCENE_LEVEL = 3;

/** Headings such as "NPCs" or "Read aloud" name a part of a scene. */
function namesPart({ title }: Section): boolean {
  return (
    isFieldName(title) || /^\W*(?:read.aloud|boxed text|(?:gm |dm )?notes|secrets)\W*$/i.test(title)
  );
}

function looksLikeScene({ lines }: Section): boolean {
  return lines.some(({ text, quoted }) => (quoted ? /^ *> *[^\s[]/.test(text) : fieldOn(text)));
}

/**
 * The level with the most headings over quotes and fields, or failing that the most headings. One
 * that every scene repeats counts once. With no heading it is 0, and the whole file is one scene.
 */
export function guessSceneLevel(outline: Outline): number {
  if (outline.source.isOurs) return OUR_SCENE_LEVEL;
  const sceneLike = new Set<Section>();
  const named = outline.sections.filter((section) => !namesPart(section));
  let owner: Section | undefined;
  for (const section of outline.sections) {
    if (!namesPart(section)) owner = section;
    if (owner && looksLikeScene(section)) sceneLike.add(owner);
  }

  function countAt(level: number, sections: Iterable<Section>): number {
    const titles = [...sections].filter((section) => section.level === level);
    return new Set(titles.map(({ title }) => title.replace(ASIDES, ''))).size;
  }

  const [best = 0] = levelsOf(outline).sort(
    (left, right) =>
      countAt(right, sceneLike) - countAt(left, sceneLike) ||
      countAt(right, named) - countAt(left, named) ||
      right - left,
  );
  return best;
}

import type { RuleLimits } from '../core/limits.ts';
import { readCard, type Reading } from './card.ts';
import { pagesOf, paragraphs, shortened } from './fitting.ts';
import { plainName } from './inline.ts';
import type { Outline, Section } from './outline.ts';
import type { NotedPrep } from './prep.ts';
import { namedIn } from './values.ts';

export interface ReadOptions {
  /** The level of the headings that are scenes. At 0, the whole file is one. */
  level: number;
  /** The title of what stands under no heading. */
  name: string;
  limits: RuleLimits;
  hasPicture: Reading['hasPicture'];
}

const FIELDS = {
  scenes: ['stakes', 'npcs', 'dangerLevel', 'timeframe', 'dangers', 'game'],
  npcs: ['stakes'],
  handouts: [],
} as const;

/** The headings under one of these are not scenes. */
const SHELF_TITLES = [
  ['npcs', /^(?:(?:key|main|major|minor|important) )?npcs$/i],
  ['handouts', /^handouts$/i],
  ['pages', /^notebook$/i],
] as const;

/** A section, with those below it. */
interface Branch extends Section {
  children: Branch[];
}

function treeOf(sections: readonly Section[]): Branch[] {
  const roots: Branch[] = [];
  const open: Branch[] = [];
  for (const section of sections) {
    const branch = { ...section, children: [] };
    while ((open.at(-1)?.level ?? -1) >= section.level) open.pop();
    (open.at(-1)?.children ?? roots).push(branch);
    open.push(branch);
  }
  return roots;
}

function linesUnder({ lines, children }: Branch): Section['lines'] {
  return [...lines, ...children.flatMap((child) => [...child.heading, ...linesUnder(child)])];
}

class NotesReader {
  readonly prep: NotedPrep = { scenes: [], npcs: [], handouts: [], pages: [] };
  readonly #options: ReadOptions;
  readonly #reading: Reading;
  /** The front matter is put on the first page, so that it does not make a page of its own. */
  #frontMatter: string;

  constructor({ source, sections }: Outline, options: ReadOptions) {
    this.#options = options;
    this.#reading = { source, ...options };
    this.#frontMatter = source.restore(source.frontMatter);
    for (const root of treeOf(sections)) this.#visit(root, '');
    if (this.#frontMatter) this.#addPage(options.name, []);
  }

  #visit(branch: Branch, chapter: string): void {
    const { level, name, limits } = this.#options;
    const { isOurs } = this.#reading.source;
    const title = branch.title || name;
    const plain = plainName(title);
    const mayBeShelf = isOurs ? branch.level === 1 : branch.level > 0 && branch.level <= level;
    const [shelf] = SHELF_TITLES.find(([, words]) => mayBeShelf && words.test(plain.name)) ?? [];

    if (shelf) {
      if (hasText(branch)) this.#addPage(title, branch.lines);
      for (const child of branch.children) this.#add(shelf, child, '');
    } else if (branch.level === level) {
      this.#add('scenes', { ...branch, title }, chapter);
    } else if (branch.level > level) {
      this.#add('pages', branch, '');
    } else {
      const isChapter = branch.level > (isOurs ? 1 : 0);
      const isTitle = branch.level === 1 && this.#frontMatter !== '';
      const hasScenes = branch.children.some((child) => child.level === level);
      const isUsed = !isChapter || (hasScenes && !isTitle);
      const own = shortened(this.#reading.source.restore(plain.name), limits.nameLength);
      const isWhole = plain.isWhole && own === this.#reading.source.restore(plain.name);
      if (hasText(branch) || !isUsed || (isChapter && !isWhole)) this.#addPage(title, branch.lines);
      for (const child of branch.children) this.#visit(child, isChapter ? own : '');
    }
  }

  #add(shelf: keyof NotedPrep, branch: Branch, chapter: string): void {
    const lines = linesUnder(branch);
    if (shelf === 'pages') return this.#addPage(branch.title, lines);

    const { limits } = this.#options;
    const npc = shelf === 'npcs' && !this.#reading.source.isOurs ? namedIn(branch.title) : null;
    // "Pell - the killer" is called Pell, and the rest is for the GM.
    if (npc?.remarks.length) lines.unshift({ text: branch.title, quoted: false });
    const title = npc?.remarks.length ? npc.name : branch.title;
    const read = readCard({ title, lines }, FIELDS[shelf], this.#reading);
    const whole = { ...read, title: read.title || 'Untitled', chapter };
    if (shelf === 'handouts' && whole.notes) {
      this.prep.pages.push(...pagesOf(whole.title, whole.notes, limits));
      whole.warnings.push('Only what is quoted is in the handout. The rest is a notebook page.');
      whole.notes = '';
    }
    this.prep[shelf].push(whole);
  }

  #addPage(heading: string, lines: Section['lines']): void {
    const { source } = this.#reading;
    const { limits } = this.#options;
    const { name, isWhole } = plainName(heading);
    const title = source.restore(name) || 'Untitled';
    const isKept = isWhole && shortened(title, limits.nameLength) === title;
    const body = source.restore(lines.map(({ text }) => text).join('\n'));
    const text = paragraphs(this.#frontMatter, isKept ? '' : source.restore(heading), body);
    this.prep.pages.push(...pagesOf(title, text, limits));
    this.#frontMatter = '';
  }
}

function hasText({ lines }: Section): boolean {
  return lines.some(({ text }) => text.trim() !== '');
}

/** Turns a GM's notes into prep. Whatever it cannot place goes in the notes or on a page. */
export function readNotes(outline: Outline, options: ReadOptions): NotedPrep {
  return new NotesReader(outline, options).prep;
}

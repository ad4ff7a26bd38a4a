/** Opens a file that the product wrote. In such a file, a backslash was put there on purpose. */
export const SIGNATURE =
  '<!-- Open Stakes prep. A backslash keeps the mark after it from being read as structure. -->';

/** Stands in for a backslash in a line that has no mark to escape, such as "DL 3". */
export const NOTHING = '&ZeroWidthSpace;';

const PUNCTUATION = '!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~';
const ESCAPE = /\\([!-/:-@[-`{-~])/g;

// Unicode keeps these for a program's own use: one for each mark, and a pair to go round a number.
const FIRST_SHIELD = 0xfdd0;
const SHIELDS = /[\ufdd0-\ufdef]/g;
const RESERVED = /[\ufdd0-\ufdef\ufeff\ufffe\uffff]/g;
export const ASIDES = /\ufffe(\d+)\uffff/g;

const FENCE = /^ {0,3}(?<fence>`{3,}|~{3,4})[^`~\n]*\n(?:[^]*?\n)?? {0,3}\k<fence>[`~]* *$/;
/** Comments and code, inside which nothing is a heading, a quote or a field. */
export const CLOSED = new RegExp(`${FENCE.source}|%%.*?%%|(?<!\\d)%%[^]*?%%|<!--[^]*?-->`, 'gm');
/** Note-taking apps run these to the end of the file. */
const UNCLOSED = /^ {0,3}(?:`{3,}|~{3,4})[^`~\n]*\n[^]*|^%%[^]*|<!--[^]*/;
const OPAQUE = new RegExp(`${CLOSED.source}|(?<unclosed>${UNCLOSED.source})|(?<!\\d)%%.*`, 'gm');
const CODE_OR_ESCAPE = new RegExp(
  `${FENCE.source}|^ {0,3}(?:\`{3,}|~{3,4})[^\`~\\n]*\\n[^]*|${ESCAPE.source}|&nbsp;`,
  'gm',
);

const FRONT_MATTER = /^\s*---\n[\w -]+:[^]*?\n---(?=\n|$)/;
const PICTURE_DATA = String.raw`<?data:image/[\w+-]+;base64,([A-Za-z\d+/]+)=*>?`;
/** Google Docs puts its pictures at the end of the file, and some editors where they stand. */
const DEFINED_PICTURE = new RegExp(String.raw`^\[([^\]\n]+)\]: *${PICTURE_DATA} *$`, 'gm');
const INLINE_PICTURE = new RegExp(String.raw`\]\(${PICTURE_DATA}\)`, 'g');

/** Text that is copied from a web page has unbreakable spaces here, which Markdown does not take. */
const OPENING_MARKS = /^[\s#>*+-]+/;

function shield(mark: string): string {
  return String.fromCharCode(FIRST_SHIELD + PUNCTUATION.indexOf(mark));
}

/**
 * Google Docs escapes every mark that was typed into it, so its escapes say nothing. Two do: that
 * of a bar in a table, and that of a number sign in a file whose real headings have none.
 */
function withoutEscapes(text: string): string {
  const hasHeadings = /^#+ /m.test(text);
  return text
    .replace(CODE_OR_ESCAPE, (found: string, _fence, mark: string | undefined, at: number) => {
      if (found === '&nbsp;') return ' ';
      const wouldBeHeading = hasHeadings && /^\n\\# /.test(text.slice(at - 1, at + 3));
      return mark === undefined || mark === '|' || wouldBeHeading ? found : mark;
    })
    .split('\n')
    .map((line) =>
      line.trimEnd().replace(OPENING_MARKS, (marks) => marks.replaceAll('\u00a0', ' ')),
    )
    .join('\n');
}

/** A comment's words, set apart from the characters on either side. Code stays as it is. */
function withoutSigns(aside: string, before: string, after: string): string {
  const [, percent, html] = /^%%([^]*?)(?:%%)?$|^<!--([^]*?)(?:-->)?$/.exec(aside) ?? [];
  const words = (percent ?? html)?.trim();
  if (words === undefined) return aside;
  return `${/[\p{L}\d.,;:!?]/u.test(before) ? ' ' : ''}${words}${/[\p{L}\d]/u.test(after) ? ' ' : ''}`;
}

/**
 * A notes file, made safe to search for structure. A number stands in for each comment and block of
 * code, and a reserved character for each escaped mark, until `restore` puts them back.
 */
export class Source {
  readonly text: string;
  readonly isOurs: boolean;
  readonly frontMatter: string;
  /** Base64, by the name that the text calls each picture. */
  readonly pictures = new Map<string, string>();
  readonly warnings: string[] = [];
  readonly #asides: string[] = [];

  constructor(file: string) {
    const whole = file.replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n').replace(RESERVED, '');
    this.isOurs = whole.includes(SIGNATURE);
    const text = this.isOurs
      ? whole
          .replace(SIGNATURE, '')
          .replace(ESCAPE, (_escape, mark: string) => shield(mark))
          .replaceAll(NOTHING, '\uffff')
      : withoutEscapes(this.#withoutPictures(whole).normalize());

    const [frontMatter = ''] = FRONT_MATTER.exec(text) ?? [];
    this.frontMatter = frontMatter.trim();
    const body = text.slice(frontMatter.length);
    this.text = body.replace(
      OPAQUE,
      (aside: string, _fence, unclosed: string | undefined, at: number) => {
        if (unclosed?.includes('\n#')) this.#warnOfUnclosed(unclosed);
        // In a file of ours, the signs were typed in the app, and must come back as they were.
        const kept = this.isOurs
          ? aside
          : withoutSigns(aside, body.charAt(at - 1), body.charAt(at + aside.length));
        return `\ufffe${this.#asides.push(kept) - 1}\uffff`;
      },
    );

    if (!this.isOurs && whole.includes('\ufffd')) {
      this.warnings.push(
        'Some letters could not be read, and show as \ufffd. Save the file as UTF-8 to keep them.',
      );
    }
  }

  restore(text: string): string {
    return text
      .replace(ASIDES, (_aside, index: string) => this.#asides[Number(index)] ?? '')
      .replaceAll('\uffff', '')
      .replace(SHIELDS, (found) => PUNCTUATION.charAt(found.charCodeAt(0) - FIRST_SHIELD));
  }

  #withoutPictures(text: string): string {
    const take = (name: string, data: string) => {
      // A lone last digit is not valid base64, so it is dropped. A cut-off picture fails when it is
      // drawn.
      this.pictures.set(name, data.length % 4 === 1 ? data.slice(0, -1) : data);
    };
    return text
      .replace(DEFINED_PICTURE, (_line, name: string, data: string) => {
        take(name, data);
        return '';
      })
      .replace(INLINE_PICTURE, (_address, data: string) => {
        const name = `picture ${this.pictures.size + 1}`;
        take(name, data);
        return `][${name}]`;
      });
  }

  #warnOfUnclosed(rest: string): void {
    const opening = rest.slice(0, rest.indexOf('\n')).slice(0, 30);
    this.warnings.push(`“${opening}” is never closed, so all that follows it is read as notes.`);
  }
}

import type { Limits } from '@open-stakes/protocol';
import { ProblemError, problemError } from '../problems.ts';
import { decodeText, NotTextError } from './decode.ts';
import { FILE_FORMATS, type FileFormat } from './formats.ts';
import { JsonFault, readSections, type Piece } from './json-sections.ts';

const HEADER = ['format', 'version'];
const BASE64_GROWTH = 4 / 3;
/** Room for the state of any real game, however it is indented. */
const LONGEST_STATE = 8_000_000;

/** For each section, what to do with its value or with each of its items. It throws to refuse. */
export type SectionReaders = Record<string, (value: unknown) => Promise<void> | void>;

function foreign({ description }: FileFormat): ProblemError {
  return problemError('invalid', `This file is not ${description}.`);
}

function damaged(how: string): ProblemError {
  return problemError('invalid', `This file is damaged: ${how}.`);
}

function checkHeader(format: FileFormat, header: ReadonlyMap<string, unknown>): void {
  if (!header.has('format')) return;
  const actual = FILE_FORMATS.find(({ id }) => id === header.get('format'));
  if (!actual) throw foreign(format);
  if (actual !== format) throw problemError('invalid', actual.belongs);

  const version = header.get('version');
  if (!header.has('version') || version === format.version) return;
  if (typeof version !== 'number' || version < format.version) {
    throw damaged('its "version" is not a version number');
  }
  throw problemError(
    'version',
    `This file is from a newer version of Open Stakes (format ${version}, and this server reads ` +
      `up to ${format.version}). Ask the host to upgrade.`,
  );
}

function explain({ kind, line }: JsonFault): ProblemError {
  switch (kind) {
    case 'empty':
      return problemError('invalid', 'This file is empty.');
    case 'cut-off':
      return problemError('invalid', 'This file is cut off. Copy it or export it again.');
    case 'syntax':
      return damaged(`line ${line} is not valid JSON`);
    case 'oversized':
      return problemError('too-large', `What this file holds at line ${line} is too large.`);
  }
}

/** Gives the piece to its taker, and gives back the refusal, if any, with its place in the file. */
async function offer(piece: Piece, readers: SectionReaders): Promise<ProblemError | null> {
  if (piece.type === 'list') return null;
  try {
    await readers[piece.section]?.(piece.value);
    return null;
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    const item = piece.type === 'item' ? `item ${piece.index + 1} of ` : '';
    const message = `This file cannot be imported, because of ${item}"${piece.section}".`;
    return problemError(error.problem.code, `${message} ${error.message}`);
  }
}

/** Streams a file into `readers`, or throws a refusal that names what is wrong with it. */
export async function readFile(
  bytes: AsyncIterable<Uint8Array>,
  format: FileFormat,
  readers: SectionReaders,
  { imageBytes }: Limits,
): Promise<void> {
  const values = [...HEADER, ...format.values];
  const longestPiece = imageBytes * BASE64_GROWTH + LONGEST_STATE;
  const header = new Map<string, unknown>();
  const seen = new Set<string>();
  let refusal: ProblemError | null = null;

  try {
    const pieces = readSections(decodeText(bytes), { values, lists: format.lists, longestPiece });
    for await (const piece of pieces) {
      const { section } = piece;
      if (piece.type !== 'item' && seen.has(section)) throw damaged(`it has "${section}" twice`);
      seen.add(section);
      if (piece.type === 'value' && HEADER.includes(section)) {
        checkHeader(format, header.set(section, piece.value));
      }
      refusal ??= await offer(piece, readers);
      // The header may come last, and a newer version would be the better explanation.
      if (refusal && header.size === HEADER.length) throw refusal;
    }
  } catch (error) {
    if (!(error instanceof JsonFault || error instanceof NotTextError)) throw error;
    // Nearly any JSON file has a "version".
    const looksRight = [...seen].some((section) => section !== 'version');
    if (error instanceof NotTextError) {
      throw problemError('invalid', looksRight ? error.message : notText(format));
    }
    throw looksRight || error.kind === 'empty' ? explain(error) : foreign(format);
  }

  if (!seen.has('format')) throw foreign(format);
  const missing = [...values, ...format.lists].find((section) => !seen.has(section));
  if (missing) throw damaged(`its "${missing}" is missing`);
}

function notText({ description }: FileFormat): string {
  return `This file is not ${description}, or it was saved as neither UTF-8 nor UTF-16.`;
}

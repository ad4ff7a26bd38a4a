import type { Limits } from '@open-stakes/protocol';
import { RefusalError, upgradeSection } from '@open-stakes/rules';
import { ProblemError, problemError } from '../problems.ts';
import { decodeText, NotTextError } from './decode.ts';
import { FILE_FORMATS, OPTIONAL_SECTIONS, type FileFormat } from './formats.ts';
import { JsonFault, readPieces, type Piece } from './json-pieces.ts';
import type { Upload } from './upload.ts';

const HEADER = ['format', 'version'];
const BASE64_GROWTH = 4 / 3;
/** Room for the rest of any state, however it is indented. */
const STATE_WITHOUT_TEXT = 8_000_000;
/**
 * An import may hold three times the text that play may, and JSON may escape a letter in six
 * characters.
 */
const TEXT_GROWTH = 18;
/** Other rooms get a turn each time this much has been read. */
const READ_BYTES = 16 * 1024;

/** For each section, what to do with its value or with each of its items. It throws to refuse. */
export type SectionReaders = Record<
  string,
  (value: unknown, characters: number) => Promise<void> | void
>;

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
  if (!header.has('version')) return;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw damaged('its "version" is not a version number');
  }
  if (version <= format.version) return;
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

/** Gives the piece to its reader in today's version, and adds its place to any refusal. */
async function offer(piece: Piece, version: number, readers: SectionReaders): Promise<void> {
  if (piece.type === 'list') return;
  try {
    const value = upgradeSection(piece.section, piece.value, version);
    await readers[piece.section]?.(value, piece.characters);
  } catch (error) {
    if (!(error instanceof ProblemError || error instanceof RefusalError)) throw error;
    const { code } = error instanceof ProblemError ? error.problem : error.refusal;
    const item = piece.type === 'item' ? `item ${piece.index + 1} of ` : '';
    const message = `This file cannot be imported, because of ${item}"${piece.section}".`;
    throw problemError(code, `${message} ${error.message}`);
  }
}

/** Throws unless the file is JSON with each of the format's sections once. */
async function* piecesOf(file: Upload, format: FileFormat, { imageBytes, tableText }: Limits) {
  const values = [...HEADER, ...format.values];
  const shape = { type: 'sections', values, lists: format.lists } as const;
  const longestPiece =
    Math.max(imageBytes * BASE64_GROWTH, tableText * TEXT_GROWTH) + STATE_WITHOUT_TEXT;
  const seen = new Set<string>();

  try {
    for await (const piece of readPieces(decodeText(file.read(READ_BYTES)), shape, longestPiece)) {
      const { section } = piece;
      if (piece.type !== 'item' && seen.has(section)) throw damaged(`it has "${section}" twice`);
      seen.add(section);
      yield piece;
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
  const missing = [...values, ...format.lists].find(
    (section) => !seen.has(section) && !OPTIONAL_SECTIONS.includes(section),
  );
  if (missing) throw damaged(`its "${missing}" is missing`);
}

/** The header says how to read the rest, and an editor may have moved it to the end. */
async function readVersion(file: Upload, format: FileFormat, limits: Limits): Promise<number> {
  const header = new Map<string, unknown>();
  for await (const piece of piecesOf(file, format, limits)) {
    if (piece.type !== 'value' || !HEADER.includes(piece.section)) continue;
    checkHeader(format, header.set(piece.section, piece.value));
    if (header.size === HEADER.length) break;
  }
  return Number(header.get('version'));
}

/** Streams a file into `readers` and gives its version, or throws a refusal that names its fault. */
export async function readFile(
  file: Upload,
  format: FileFormat,
  readers: SectionReaders,
  limits: Limits,
): Promise<number> {
  const version = await readVersion(file, format, limits);
  for await (const piece of piecesOf(file, format, limits)) await offer(piece, version, readers);
  return version;
}

function notText({ description }: FileFormat): string {
  return `This file is not ${description}, or it was saved as neither UTF-8 nor UTF-16.`;
}

// Where the sheet stands in its frame, for someone who has not panned or zoomed.
import { TOKEN_SIZE } from '@open-stakes/rules';
import { clamp, type Area, type Point, type Size } from './sheet.ts';

/** In pixels, around what is shown. */
export const MARGIN = 6;
/** In pixels. With less than this left above the moment, only scraps of the sheet would show. */
export const LEAST_SEEN = 48;
/** In pixels. Under `named`, names would cover the sheet. */
export const TOKEN_WIDTHS = { least: 22, named: 24, most: 120 };
/** Under this scale, tokens that stand side by side overlap. */
const LEGIBLE = TOKEN_WIDTHS.least / (2 * TOKEN_SIZE);

export interface Framing {
  /** From the sheet's units to pixels. */
  scale: number;
  /** In pixels: where the sheet's centre is in the frame. */
  origin: Point;
}

/** In pixels. */
export interface Opening {
  /** The part of the frame that the moment does not lie over. */
  clear: Size;
  /** The tools that float in its first corner. */
  tools: Size;
}

export function tokenWidthAt(scale: number): number {
  return clamp(scale * TOKEN_SIZE, TOKEN_WIDTHS.least, TOKEN_WIDTHS.most);
}

/** In pixels: roughly how far a token reaches below its place, with two lines of any name. */
export function reachOfTokenAt(scale: number): number {
  const width = tokenWidthAt(scale);
  if (width < TOKEN_WIDTHS.named) return 0.7 * width;
  return Math.max(0.7 * width + 28, 1.45 * width);
}

export function scaleToFit(what: Size, within: Size): number {
  return Math.min(within.width / what.width, within.height / what.height);
}

/** Shows all of an area, under the tools or beside them, wherever it comes out larger. */
function frameArea(area: Area, { clear, tools }: Opening, most = Infinity): Framing {
  const [width, height] = [clear.width - 2 * MARGIN, clear.height - 2 * MARGIN];
  const under = scaleToFit(area, { width, height: height - tools.height });
  const beside = scaleToFit(area, { width: width - tools.width, height });
  const scale = Math.min(Math.max(under, beside), most);

  const shown = { width: area.width * scale, height: area.height * scale };
  let left = (clear.width - shown.width) / 2;
  // In a tall frame it stands high, clear of the rolls at its foot.
  let top = Math.max((clear.height - shown.height) / 6, MARGIN);
  if (under > beside) top = Math.max(top, tools.height + MARGIN);
  else left = Math.max(left, tools.width + MARGIN);

  const x = left + shown.width / 2 - area.x * scale;
  const y = top + shown.height / 2 - area.y * scale;
  return { scale, origin: { x, y } };
}

function areaAround(pieces: readonly Point[]): Area {
  const [xs, ys] = [pieces.map(({ x }) => x), pieces.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left + 3 * TOKEN_SIZE,
    height: bottom - top + 3 * TOKEN_SIZE,
  };
}

export function frameWhole(sheet: Size, opening: Opening): Framing {
  return frameArea({ x: 0, y: 0, ...sheet }, opening);
}

/** A closer look at the pieces, or null if the whole sheet shows them as well. */
export function closeUp(pieces: readonly Point[], sheet: Size, opening: Opening): Framing | null {
  if (pieces.length === 0) return null;
  const area = areaAround(pieces);
  const { scale, origin } = frameArea(area, opening, LEGIBLE);
  if (scale <= frameWhole(sheet, opening).scale) return null;
  // It comes down until the sheet's top edge shows, or the pieces reach the moment.
  const topShows = MARGIN + (sheet.height / 2) * scale;
  const piecesReach = opening.clear.height - MARGIN - (area.y + area.height / 2) * scale;
  const y = Math.max(origin.y, Math.min(topShows, piecesReach));
  return { scale, origin: { x: origin.x, y } };
}

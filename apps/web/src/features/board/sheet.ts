// Places on the sheet, in its own units and measured from its centre.
import { SHEET_SIZE, TOKEN_SIZE } from '@open-stakes/rules';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A rectangle by its centre. */
export type Area = Point & Size;

const BLANK = { width: 8, height: 5 };

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The sheet has its picture's shape. */
export function sheetFor({ width, height }: Size = BLANK): Size {
  const scale = SHEET_SIZE / Math.max(width, height);
  return { width: width * scale, height: height * scale };
}

/** The sheet with whatever lies beside it, as pieces do once their picture is changed or gone. */
export function extentOf(sheet: Size, pieces: readonly Point[]): Size {
  function span(side: number, offsets: number[]): number {
    const furthest = 2 * Math.max(0, ...offsets.map(Math.abs));
    return furthest > side ? furthest + 2 * TOKEN_SIZE : side;
  }
  const [across, down] = [pieces.map(({ x }) => x), pieces.map(({ y }) => y)];
  return { width: span(sheet.width, across), height: span(sheet.height, down) };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The nearest whole place that is at least `margin` inside. */
export function within({ width, height }: Size, { x, y }: Point, margin = 0): Point {
  const inside = (value: number, side: number) => {
    const reach = Math.max(0, Math.floor(side / 2 - margin));
    return Math.round(clamp(value, -reach, reach));
  };
  return { x: inside(x, width), y: inside(y, height) };
}

/** The part of an area that has the sheet under it. */
export function cropTo(sheet: Size, { x, y, width, height }: Area): Area {
  const from = within(sheet, { x: x - width / 2, y: y - height / 2 });
  const to = within(sheet, { x: x + width / 2, y: y + height / 2 });
  const size = { width: Math.max(to.x - from.x, 1), height: Math.max(to.y - from.y, 1) };
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, ...size };
}

/** Percentages from the sheet's top left corner. */
export function shareOf({ width, height }: Size, { x, y }: Point): Point {
  return { x: 50 + (100 * x) / width, y: 50 + (100 * y) / height };
}

export function placeInWords(sheet: Size, at: Point): string {
  const { x, y } = shareOf(sheet, at);
  return `${Math.round(x)}% across, ${Math.round(y)}% down`;
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** The place nearest to `wanted` where a new token covers no other. */
export function freeSpot(sheet: Size, wanted: Point, taken: readonly Point[]): Point {
  const gap = 2 * TOKEN_SIZE;
  const steps = [0, 1, -1, 2, -2, 3, -3, 4, -4].map((step) => step * gap);
  const spots = steps
    .flatMap((down) => steps.map((across) => ({ x: wanted.x + across, y: wanted.y + down })))
    .map((spot) => within(sheet, spot, TOKEN_SIZE))
    .sort((one, other) => distance(one, wanted) - distance(other, wanted));
  const isFree = (spot: Point) => taken.every((other) => distance(spot, other) >= gap);
  return spots.find(isFree) ?? within(sheet, wanted, TOKEN_SIZE);
}

/** How far it is across to the nearest other token that is about level with this one. */
export function roomForName(token: Point, tokens: readonly Point[]): number {
  const level = tokens.filter(
    (other) => other !== token && Math.abs(other.y - token.y) < 2 * TOKEN_SIZE,
  );
  return Math.min(SHEET_SIZE, ...level.map(({ x }) => Math.abs(x - token.x)));
}

import { getStroke } from 'perfect-freehand';
import { clamp, distance, type Point } from './sheet.ts';

/** Each keeps 4.5:1 against the paper, whose colour also edges every line on a picture. */
const INKS = [
  '#3b2f4a',
  '#1d5fc2',
  '#1f7a3d',
  '#a12fb5',
  '#b34d00',
  '#08757f',
  '#c21f6b',
  '#6b6400',
];

const NIB = { size: 24, thinning: 0.35, streamline: 0.3, last: true };

export function inkOf(pen: number): string | undefined {
  return INKS[pen % INKS.length];
}

/** A stroke is stored as x, y, x, y and so on. */
export function flatten(line: readonly Point[]): number[] {
  return line.flatMap(({ x, y }) => [x, y]);
}

function lineOf(points: readonly number[]): Point[] {
  const line = [];
  for (let index = 0; index < points.length; index += 2) {
    line.push({ x: points[index] ?? 0, y: points[index + 1] ?? 0 });
  }
  return line;
}

/** A stroke's outline as an SVG path, which curves through the middle of each side. */
export function outlineOf(points: readonly number[]): string {
  const corners = getStroke(lineOf(points), NIB);
  const curves = corners.map(([x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % corners.length] ?? [x, y];
    return [x, y, (x + nextX) / 2, (y + nextY) / 2].map(Math.round).join(' ');
  });
  return `M${corners[0]?.map(Math.round).join(' ')}Q${curves.join(' ')}Z`;
}

function distanceToSegment(point: Point, from: Point, to: Point): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const along = (point.x - from.x) * across + (point.y - from.y) * down;
  const share = clamp(along / (across ** 2 + down ** 2 || 1), 0, 1);
  return distance(point, { x: from.x + share * across, y: from.y + share * down });
}

/** Which side of the line through `from` and `to` a point is on. */
function sideOf(point: Point, from: Point, to: Point): number {
  return Math.sign((to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x));
}

/** Whether an eraser that went from one place to another crossed a stroke, or stopped near it. */
export function isRubbed(points: readonly number[], from: Point, to: Point, reach: number) {
  return lineOf(points).some((start, index, line) => {
    const end = line[index + 1] ?? start;
    const crosses =
      sideOf(from, start, end) * sideOf(to, start, end) < 0 &&
      sideOf(start, from, to) * sideOf(end, from, to) < 0;
    const gap = Math.min(distanceToSegment(to, start, end), distanceToSegment(start, from, to));
    return crosses || gap <= reach + NIB.size / 2;
  });
}

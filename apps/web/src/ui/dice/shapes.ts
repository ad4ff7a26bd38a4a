/** A die seen from above its top face, on a 100 × 100 canvas. */
export interface DieShape {
  outline: string;
  /** The face that carries the number. */
  top: string;
  /** The other visible edges. */
  edges: string;
  numeralY: number;
  numeralSize: number;
}

const TRIANGLE = 'M50 6 97 89H3z';
const CIRCLE = 'M50 5a45 45 0 1 0 0 90a45 45 0 1 0 0-90z';

export const CUBE = 'M22 8h56q14 0 14 14v56q0 14-14 14H22Q8 92 8 78V22Q8 8 22 8z';

const SHAPES: Partial<Record<number, DieShape>> = {
  4: { outline: TRIANGLE, top: TRIANGLE, edges: '', numeralY: 63, numeralSize: 40 },
  6: { outline: CUBE, top: CUBE, edges: '', numeralY: 51, numeralSize: 50 },
  8: {
    outline: 'M50 2 96 50 50 98 4 50z',
    top: 'M50 2 81 66H19z',
    edges: 'M19 66h62',
    numeralY: 46,
    numeralSize: 38,
  },
  10: {
    outline: 'M50 3 97 46v15L50 97 3 61V46z',
    top: 'M50 3 81 62 50 80 19 62z',
    edges: 'M81 62l16-1M19 62 3 61M50 80v17',
    numeralY: 53,
    numeralSize: 37,
  },
  12: {
    outline: 'M50 2 78 11 96 35v30L78 89 50 98 22 89 4 65V35L22 11z',
    top: 'M50 15 83 39 71 78H29L17 39z',
    edges: 'M50 2v13M96 35l-13 4M78 89l-7-11M22 89l7-11M4 35l13 4',
    numeralY: 52,
    numeralSize: 39,
  },
  20: {
    outline: 'M50 2 92 26v48L50 98 8 74V26z',
    top: 'M50 17 84 72H16z',
    edges: 'M50 2v15L8 26l8 46-8 2M50 17l42 9-8 46 8 2M16 72l34 26 34-26',
    numeralY: 55,
    numeralSize: 31,
  },
};

const ROUND: DieShape = { outline: CIRCLE, top: CIRCLE, edges: '', numeralY: 51, numeralSize: 40 };

/** Coins and dice of unusual sizes are round. */
export function shapeOf(sides: number): DieShape {
  return SHAPES[sides] ?? ROUND;
}

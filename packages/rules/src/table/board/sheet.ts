// Places on a board are counted from the middle of its sheet, so that they suit a picture of any shape.
import * as z from 'zod/mini';

/** The length of the sheet's longer side. */
export const SHEET_SIZE = 4000;
/** How far from the middle anything may lie. That leaves a margin around the sheet. */
export const SHEET_REACH = 4000;
export const TOKEN_SIZE = 200;

const error = `A place on the board is a number from -${SHEET_REACH} to ${SHEET_REACH}.`;

/** Adding zero turns -0 into 0, as JSON would. */
function whole(value: number): number {
  return Math.round(value) + 0;
}

export const coordinate = z
  .number({ error })
  .check(z.minimum(-SHEET_REACH, { error }), z.maximum(SHEET_REACH, { error }), z.overwrite(whole));

export const spot = { x: coordinate, y: coordinate };
export interface Spot {
  x: number;
  y: number;
}

/** The nearest coordinate that the server accepts. */
export function onSheet(value: number): number {
  return whole(Math.min(SHEET_REACH, Math.max(-SHEET_REACH, value)));
}

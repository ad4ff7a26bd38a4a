import * as z from 'zod/mini';
import { id } from '../../core/fields.ts';
import { FEWEST_SEGMENTS, MOST_SEGMENTS } from './segments.ts';

export const clockFace = z.object({
  name: z.string(),
  segments: z.int().check(z.gte(FEWEST_SEGMENTS), z.lte(MOST_SEGMENTS)),
  filled: z.int().check(z.gte(0), z.lte(MOST_SEGMENTS)),
});
export type ClockFace = z.infer<typeof clockFace>;

const clock = z.extend(clockFace, { id });
export type Clock = z.infer<typeof clock>;

export const handout = z.object({ title: z.string(), text: z.string(), picture: z.nullable(id) });
export type Handout = z.infer<typeof handout>;

/** What the table can see beside the rules: portraits, clocks and revealed handouts. */
export const props = z.object({
  portraits: z.array(z.object({ character: id, image: id })),
  clocks: z.array(clock),
  handouts: z.array(z.extend(handout, { id })),
});
export type Props = z.infer<typeof props>;

/** The GM's library. Only its order is state: what it holds is stored beside it. */
export const prepState = z.object({
  scenes: z.array(id),
  handouts: z.array(id),
  /** Rises whenever something is saved, so that a GM's browser knows to fetch again. */
  revision: z.int(),
});
export type PrepState = z.infer<typeof prepState>;

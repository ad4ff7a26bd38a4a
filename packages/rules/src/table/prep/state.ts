import * as z from 'zod/mini';
import { id } from '../../core/fields.ts';

/** What the table can see beside the rules: portraits, clocks and revealed handouts. */
export const props = z.object({ portraits: z.array(z.object({ character: id, image: id })) });
export type Props = z.infer<typeof props>;

/** The GM's library. Only its order is state: the scenes themselves are stored beside it. */
export const prepState = z.object({ scenes: z.array(id) });
export type PrepState = z.infer<typeof prepState>;

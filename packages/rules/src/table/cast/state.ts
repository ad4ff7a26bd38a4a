import * as z from 'zod/mini';
import { castMember } from '../../core/cast.ts';
import { sheet } from '../../games/tic/state.ts';

/** A character is not a seat: it can be unclaimed, change hands or retire. */
export const character = z.extend(castMember, { sheet });
export type Character = z.infer<typeof character>;

import * as z from 'zod/mini';
import type { Fields } from '../../core/fields.ts';

/** A page of the GMs' notebook. */
export interface Page {
  title: string;
  text: string;
}

export function pagePlan(fields: Fields) {
  return z
    .strictObject({ title: fields.optionalLabel('A title'), text: z._default(fields.page, '') })
    .check(z.refine(({ title }) => title !== '', { error: 'Give the page a title.' }));
}

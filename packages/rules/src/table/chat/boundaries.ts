/** A line stays out of the story altogether. A veil may happen, but only off stage. */
export const BOUNDARY_KINDS = ['line', 'veil'] as const;
export type BoundaryKind = (typeof BOUNDARY_KINDS)[number];

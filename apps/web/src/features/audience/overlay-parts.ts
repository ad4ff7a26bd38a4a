export const OVERLAY_PARTS = ['stakes', 'cast', 'feed'] as const;
export type OverlayPart = (typeof OVERLAY_PARTS)[number];

const OPTION = 'show';

/** Reads `?show=stakes,cast`. Anything unknown is ignored, and no known part means all of them. */
export function overlayParts(query: string): readonly OverlayPart[] {
  const asked = new URLSearchParams(query)
    .getAll(OPTION)
    .join()
    .toLowerCase()
    .split(/[\s,]+/);
  const parts = OVERLAY_PARTS.filter((part) => asked.includes(part));
  return parts.length > 0 ? parts : OVERLAY_PARTS;
}

export function overlayQuery(parts: readonly OverlayPart[]): string {
  return parts.length === OVERLAY_PARTS.length ? '' : `?${OPTION}=${parts.join()}`;
}

/** What an overlay shows unless it is told otherwise. A stream is laid out around these. */
const USUAL_PARTS = ['stakes', 'cast', 'feed'] as const;
export const OVERLAY_PARTS = [...USUAL_PARTS, 'clocks', 'debts', 'handouts'] as const;
export type OverlayPart = (typeof OVERLAY_PARTS)[number];

const OPTION = 'show';

/** Reads `?show=stakes,cast`. Anything unknown is ignored, and no known part means the usual. */
export function overlayParts(query: string): readonly OverlayPart[] {
  const asked = new URLSearchParams(query)
    .getAll(OPTION)
    .join()
    .toLowerCase()
    .split(/[\s,]+/);
  const parts = OVERLAY_PARTS.filter((part) => asked.includes(part));
  return parts.length > 0 ? parts : USUAL_PARTS;
}

export function overlayQuery(parts: readonly OverlayPart[]): string {
  return parts.join() === USUAL_PARTS.join() ? '' : `?${OPTION}=${parts.join()}`;
}

// The progress tracks that a scene starts with. They stand beside its plan, which gains no keys.
import * as z from 'zod/mini';
import { wholeNumber, type Fields } from '../../core/fields.ts';
import { sameName } from '../../core/phrases.ts';
import { LONGEST_TRACK } from './terms.ts';

/** Zero means no track. */
export const trackLength = wholeNumber(
  0,
  LONGEST_TRACK,
  `A track has up to ${LONGEST_TRACK} whole segments.`,
);

export function sceneTracks(fields: Fields) {
  return z.optional(fields.list(z.strictObject({ name: fields.name, segments: trackLength })));
}
export type SceneTracks = NonNullable<z.output<ReturnType<typeof sceneTracks>>>;

/** Gives each danger the length of its track. Dangers who share a name take theirs in order. */
export function withTracks<Planned extends { name: string }>(
  dangers: readonly Planned[],
  tracks: SceneTracks = [],
): (Planned & { segments: number })[] {
  const unused = [...tracks];
  return dangers.map((danger) => {
    const place = unused.findIndex(({ name }) => sameName(name, danger.name));
    const [track] = place < 0 ? [] : unused.splice(place, 1);
    return { ...danger, segments: track?.segments ?? 0 };
  });
}

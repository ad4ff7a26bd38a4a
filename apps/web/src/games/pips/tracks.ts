import { countOf, LONGEST_TRACK, type DangerPlan, type ScenePlan } from '@open-stakes/rules';

export type TrackedDanger = DangerPlan & { segments: number };
/** A plan as its editor holds it, with each danger's progress track in the danger's own row. */
export type TrackedPlan = Omit<ScenePlan, 'dangers'> & { dangers: TrackedDanger[] };

export const TRACK_LENGTHS = Array.from({ length: LONGEST_TRACK + 1 }, (_, value) => ({
  value,
  label: value === 0 ? 'No progress track' : `A track of ${countOf(value, 'segment')}`,
}));

export const DANGER_LEVELS = [1, 2, 3, 4] as const;
export type DangerLevel = (typeof DANGER_LEVELS)[number];
export const DEFAULT_DANGER_LEVEL = 2;

export const DANGER_LEVEL_NAMES: Record<DangerLevel, string> = {
  1: 'Straightforward',
  2: 'Average',
  3: 'Dangerous',
  4: 'Lethal',
};

/** A scene opens with questions and the roll. The last three then repeat, once each round. */
export const PIP_PHASES = ['questions', 'rolling', 'dangers', 'players', 'judgement'] as const;
export type PipPhase = (typeof PIP_PHASES)[number];

export const TURN_KINDS = ['act', 'assist', 'pass', 'skip'] as const;

export const ACTION_MARKS = ['full', 'partial', 'fails'] as const;
export type ActionMark = (typeof ACTION_MARKS)[number];

/** How many segments of a danger's progress track an action fills. */
export const PROGRESS_BY_MARK: Record<ActionMark, number> = { full: 2, partial: 1, fails: 0 };
export const LONGEST_TRACK = 12;

export const THREAT_MARKS = ['lands', 'blunted', 'stopped'] as const;
export type ThreatMark = (typeof THREAT_MARKS)[number];

/** What can become of a bargain that is owed. Only the first is by the book. */
export const BARGAIN_FATES = ['fulfil', 'carry', 'waive'] as const;
export type BargainFate = (typeof BARGAIN_FATES)[number];

export const BARGAIN_SIDES = ['player', 'gm'] as const;

export const TURN_ORDERS = ['seats', 'any'] as const;
export const PASSING_RULES = ['free', 'burns'] as const;

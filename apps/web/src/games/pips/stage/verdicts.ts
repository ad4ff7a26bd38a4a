import type { ActionMark, ThreatMark } from '@open-stakes/rules';

/** Colours say how the news is for the players. */
export const VERDICTS: Record<ActionMark | ThreatMark, { text: string; color: string }> = {
  full: { text: 'Full', color: 'var(--good)' },
  partial: { text: 'Partial', color: 'var(--caution)' },
  fails: { text: 'Fails', color: 'var(--bad)' },
  lands: { text: 'Lands', color: 'var(--bad)' },
  blunted: { text: 'Blunted', color: 'var(--caution)' },
  stopped: { text: 'Stopped', color: 'var(--good)' },
};

import type { Words } from '../../core/entry.ts';
import type { PrepEntry } from './entries.ts';

function clockHeadline(clock: Extract<PrepEntry, { kind: 'prep.clock' }>): string {
  const { name, filled, segments } = clock;
  const reading = `${name}, ${filled} of ${segments}`;
  switch (clock.change) {
    case 'started':
      return `A clock starts: ${reading}`;
    case 'advanced':
      return filled === segments ? `The clock is full: ${name}` : `The clock ticks: ${reading}`;
    case 'turned-back':
      return `The clock turns back: ${reading}`;
    case 'removed':
      return `The clock is put away: ${name}`;
  }
}

export function prepWords(entry: PrepEntry): Words {
  if (entry.kind === 'prep.clock') return { headline: clockHeadline(entry) };
  return { headline: `The GM reveals: ${entry.title}`, details: entry.text ? [entry.text] : [] };
}

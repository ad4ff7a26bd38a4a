const CLOCK = { hour: 'numeric', minute: '2-digit' } as const;
const DAY = { weekday: 'long', day: 'numeric', month: 'long' } as const;

// Making a format costs far more than using one.
const clock = new Intl.DateTimeFormat([], CLOCK);
const clockOnDay = new Intl.DateTimeFormat([], { ...CLOCK, day: 'numeric', month: 'short' });
const day = new Intl.DateTimeFormat([], DAY);
const dayInYear = new Intl.DateTimeFormat([], { ...DAY, year: 'numeric' });

/** The time, with its day unless that is today. */
export function shortTime(at: number): string {
  const isToday = new Date(at).toDateString() === new Date().toDateString();
  return (isToday ? clock : clockOnDay).format(at);
}

export function dayName(at: number): string {
  const isThisYear = new Date(at).getFullYear() === new Date().getFullYear();
  return (isThisYear ? day : dayInYear).format(at);
}

export function fullTime(at: number): string {
  return `${dayInYear.format(at)}, ${clock.format(at)}`;
}

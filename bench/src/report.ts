export interface Target {
  name: string;
  value: number;
  bound: 'at least' | 'at most' | 'under';
  limit: number;
  unit: string;
  met: boolean;
}

/** The keys are the columns' headings. */
export type Row = Record<string, string | number>;

export interface Section {
  title: string;
  rows: Row[];
  notes: string[];
  targets: Target[];
}

const KEEPS_TO: Record<Target['bound'], (value: number, limit: number) => boolean> = {
  'at least': (value, limit) => value >= limit,
  'at most': (value, limit) => value <= limit,
  under: (value, limit) => value < limit,
};

export function target(
  name: string,
  value: number,
  [bound, limit, unit]: [Target['bound'], number, string],
): Target {
  return { name, value, bound, limit, unit, met: KEEPS_TO[bound](value, limit) };
}

export function figure(value: number): string {
  const digits =
    Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return value.toLocaleString('en', digits);
}

/** A Markdown table that also reads well in a terminal. */
function tableOf(rows: Row[]): string {
  const columns = Object.keys(rows[0] ?? {}).map((heading) => {
    const values = rows.map((row) => row[heading] ?? '');
    const cells = values.map((value) => (typeof value === 'number' ? figure(value) : value));
    const width = Math.max(heading.length, ...cells.map((cell) => cell.length));
    const numeric = values.some((value) => typeof value === 'number');
    const rule = (numeric ? ':' : '-').padStart(width, '-');
    return [heading, rule, ...cells].map((cell) =>
      numeric ? cell.padStart(width) : cell.padEnd(width),
    );
  });
  const lines = (columns[0] ?? []).map((_, line) => columns.map((column) => column[line]));
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function formatSection({ title, rows, notes }: Section): string {
  return [`## ${title}`, tableOf(rows), notes.join('\n')].filter(Boolean).join('\n\n');
}

export function formatTargets(targets: Target[]): string {
  const rows = targets.map(({ name, value, bound, limit, unit, met }) => ({
    Measure: name,
    Figure: figure(value) + unit,
    Target: `${bound} ${figure(limit)}${unit}`,
    Result: met ? 'met' : 'MISSED',
  }));
  return formatSection({ title: 'Targets', rows, notes: [], targets });
}

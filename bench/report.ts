import type { Summary } from './measure';

export type Cell = string | number | Summary | undefined;

export interface Goal {
  readonly what: string;
  readonly bound: 'at most' | 'at least';
  readonly limit: number;
  readonly unit: 'ms' | 'times' | 'MB' | 'kB';
  /** Undefined if it could not be measured here. */
  readonly measured: number | undefined;
}

/** Prints Markdown as the figures come in, and the goals together at the end. */
export class Report {
  private readonly goals: Goal[] = [];

  heading(title: string): void {
    console.log(`\n## ${title}`);
  }

  note(text: string): void {
    console.log(`\n${text}`);
  }

  table(header: readonly string[], rows: readonly (readonly Cell[])[]): void {
    const lines = [header, ...rows].map((row) => row.map(cellText));
    const widths = header.map((_, column) => Math.max(...lines.map((line) => line[column]?.length ?? 0)));
    const [first = [], ...others] = lines;
    console.log();
    for (const line of [first, widths.map((width) => '-'.repeat(width)), ...others])
      console.log(`| ${widths.map((width, column) => (line[column] ?? '').padEnd(width)).join(' | ')} |`);
  }

  goal(goal: Goal): void {
    this.goals.push(goal);
  }

  printGoals(): void {
    this.heading('Goals');
    const rows = this.goals.map((goal) => {
      const { what, bound, limit, unit, measured } = goal;
      const figure = measured === undefined ? undefined : `${cellText(measured)} ${unit}`;
      return [what, `${bound} ${limit} ${unit}`, figure, verdictOn(goal)];
    });
    this.table(['What', 'Goal', 'Measured', 'Verdict'], rows);
  }
}

function verdictOn({ bound, limit, measured }: Goal): string {
  if (measured === undefined) return 'not measured';
  return (bound === 'at most' ? measured <= limit : measured >= limit) ? 'met' : 'MISSED';
}

function cellText(cell: Cell): string {
  if (typeof cell === 'object') return `${cellText(cell.median)} / ${cellText(cell.p95)}`;
  if (typeof cell !== 'number') return cell ?? '-';
  return cell.toLocaleString('en', { maximumFractionDigits: Math.abs(cell) < 100 ? 1 : 0 });
}

/** The goal for how a time or an amount of memory grows with the stack. */
export function growth(of: 'Time' | 'Memory', subject: string, measured: number | undefined): Goal {
  const what = `${of} for ten times the resources (${subject})`;
  return { what, bound: 'at most', limit: 12, unit: 'times', measured };
}

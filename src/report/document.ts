import type { ViewContent } from '../diagram';

/** A report before it is written in a format. All its strings are plain text, and a format escapes them. */
export interface ReportDocument {
  readonly title: string;
  readonly introduction: readonly Block[];
  readonly sections: readonly Section[];
}

export interface Section {
  readonly heading: string;
  readonly blocks: readonly Block[];
}

/** A text, or several lines of it. */
export type Cell = string | readonly string[];
export type Row = readonly Cell[];

export type Block =
  | { readonly kind: 'paragraph'; readonly text: string }
  | { readonly kind: 'list'; readonly items: readonly string[] }
  | { readonly kind: 'table'; readonly columns: readonly string[]; readonly rows: readonly Row[] }
  | { readonly kind: 'picture'; readonly content: ViewContent };

export function paragraph(text: string): Block {
  return { kind: 'paragraph', text };
}

/** A sentence and its items, or nothing if there are none. */
export function list(opening: string, items: readonly string[]): Block[] {
  return items.length > 0 ? [paragraph(opening), { kind: 'list', items }] : [];
}

/** `otherwise` stands in for a table without rows. A column that is empty in every row is left out. */
export function table(columns: readonly string[], rows: readonly Row[], otherwise: string): Block {
  if (rows.length === 0) return paragraph(otherwise);
  const isUsed = columns.map((_, index) => rows.some((row) => row[index]?.length));
  const used = <Item>(items: readonly Item[]): Item[] => items.filter((_, index) => isUsed[index]);
  return { kind: 'table', columns: used(columns), rows: rows.map(used) };
}

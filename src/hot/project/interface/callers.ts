import { displayPath, type Section } from '../../model';
import type { Stack } from '../../stack';
import { at, type Change, wordOf } from '../../syntax';
import { outputUsesIn, passedValuesIn } from './uses';

/** The rename of an entry of the template in `file`. */
export interface InterfaceRename {
  readonly file: string;
  readonly section: Section;
  readonly from: string;
  readonly to: string;
}

/** The changes that a rename needs in one file, notes for the user, and any reason that the rename is impossible. */
export interface RenameChanges {
  readonly changes: Change[];
  readonly notes: string[];
  readonly obstacle?: string | undefined;
}

export function followInProperties(stack: Stack, { file, from, to }: InterfaceRename): RenameChanges {
  const changes: Change[] = [];
  const notes: string[] = [];
  let obstacle: string | undefined;
  for (const { resource, files, path, computedBy } of passedValuesIn(stack)) {
    if (!files.has(file)) continue;
    const passes = (name: string): boolean => at(stack.template.data, ...path, name) !== undefined;
    if (files.size > 1) {
      obstacle ??= `${resource} passes the same properties to other types, which still call it ${from}.`;
    } else if (computedBy) {
      notes.push(`${displayPath(path)} is computed by ${computedBy}, so see whether it passes ${from}.`);
    } else if (passes(from)) {
      if (passes(to)) obstacle ??= `${displayPath(path)} passes ${to} already.`;
      changes.push({ op: 'rename', path: [...path, from], name: to });
    }
  }
  return { changes, notes, obstacle };
}

export function followInAttributes(stack: Stack, { file, from, to }: InterfaceRename): RenameChanges {
  const changes = outputUsesIn(stack)
    .filter((use) => use.file === file && use.output === from)
    .map(({ path }): Change => {
      const way = wordOf(at(stack.template.data, ...path)).slice(0, -from.length);
      return { op: 'set', path, value: way + to };
    });
  return { changes, notes: [] };
}

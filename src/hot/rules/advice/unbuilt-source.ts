import { hasPlaceholder, INSERT_DIRECTIVE, isInclude, isMergeMap } from '../../model';
import { at, children, type Data, type Path, wordOf } from '../../syntax';
import type { Rule } from '../rule';

export const unbuiltSource: Rule = {
  id: 'unbuilt-source',
  summary: 'The template holds directives for a preprocessor.',
  *check({ template, document }) {
    if (!/@param:|@insert|FileInclude|__include__|Merge::Map/.test(document.text)) return;
    const found = firstDirective(template.data, []);
    if (found) yield { severity: 'warning', message: unbuiltMessage(found.name), path: found.path };
  },
};

export function unbuiltMessage(directive: string): string {
  return `${directive} is for a preprocessor, and what it stands for is not checked. Build the template before Heat gets it.`;
}

function firstDirective(data: Data, path: Path): { name: string; path: Path } | undefined {
  if (hasPlaceholder(data) || hasPlaceholder(path.at(-1))) return { name: '@param', path };
  if (typeof data === 'string' && INSERT_DIRECTIVE.test(data)) return { name: '@insert', path };
  if (isInclude(data)) return { name: wordOf(at(data, 'type') ?? path.at(-1)), path: [...path, 'type'] };
  if (isMergeMap(data)) return { name: 'Merge::Map', path };
  for (const [step, child] of children(data)) {
    const found = firstDirective(child, [...path, step]);
    if (found) return found;
  }
  return undefined;
}

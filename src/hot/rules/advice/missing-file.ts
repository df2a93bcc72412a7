import { hasPlaceholder, isUrl, resolveFile } from '../../model';
import type { Stack } from '../../stack';
import { at } from '../../syntax';
import type { Finding, Rule } from '../rule';

export const missingFile: Rule = {
  id: 'missing-file',
  summary: 'A nested template or get_file target is not there.',
  *check({ stack, calls, instances }) {
    for (const { name, args, path } of calls) {
      if (name !== 'get_file' || typeof args !== 'string' || hasPlaceholder(args)) continue;
      const file = resolveFile(stack.nesting.path, args);
      if (stack.contentOf(file) === undefined)
        yield { ...absentFile(file, 'its content is unknown'), path: [...path, name] };
    }
    for (const instance of instances) {
      const { implementation, child } = instance;
      if (implementation.kind === 'template' && !child)
        yield {
          ...absentFile(
            implementation.file,
            'its properties and attributes are not checked',
            mappedAt(stack, implementation.mapping),
          ),
          path: instance.typePath,
        };
    }
  },
};

/** Says where an environment maps a type, since that is where the path has to be corrected. */
function mappedAt({ tree }: Stack, mapping: string | undefined): string | undefined {
  const path = ['resource_registry', mapping ?? ''];
  const environment = tree.environmentFiles.findLast(({ data }) => at(data, ...path) !== undefined);
  return environment && `${environment.file}:${environment.lineOf(path)}`;
}

export function absentFile(
  file: string,
  consequence: string,
  mappedIn?: string,
): Pick<Finding, 'severity' | 'message' | 'absent'> {
  const where = mappedIn ? ` in ${mappedIn}, which starts from that file’s own folder` : '';
  return isUrl(file)
    ? { severity: 'hint', message: `${file} is not fetched, so ${consequence}.`, absent: file }
    : {
        severity: 'warning',
        message: `${file} was not found, so ${consequence}. Add it, or correct the path${where}.`,
        absent: file,
      };
}

import { hasPlaceholder, isUrl, resolveFile } from '../../model';
import type { Path } from '../../syntax';
import type { Finding, Rule } from '../rule';

export const missingFile: Rule = {
  id: 'missing-file',
  summary: 'A nested template or get_file target is not there.',
  *check({ stack, calls, instances }) {
    for (const { name, args, path } of calls) {
      if (name !== 'get_file' || typeof args !== 'string' || hasPlaceholder(args)) continue;
      const file = resolveFile(stack.nesting.path, args);
      if (stack.textOf(file) === undefined) yield absent(file, [...path, name], 'its content is unknown');
    }
    for (const instance of instances) {
      const { implementation, child } = instance;
      if (implementation.kind === 'template' && !child)
        yield absent(implementation.file, instance.typePath, 'its properties and attributes are not checked');
    }
  },
};

function absent(file: string, path: Path, consequence: string): Finding {
  return isUrl(file)
    ? { severity: 'hint', message: `${file} is not fetched, so ${consequence}.`, path }
    : {
        severity: 'warning',
        message: `${file} was not found, so ${consequence}. Add it, or correct the path.`,
        path,
      };
}

import { read, readCachedFile } from '../model';
import { absentFile, type Diagnostic, diagnose, toDiagnostics } from '../rules';
import { type Launch, Stack } from '../stack';
import type { Range } from '../syntax';
import { targetOf } from './links';
import { mentionsIn } from './mentions';

const BLANK_TEMPLATE = 'heat_template_version: 2021-04-16\n';

/**
 * Returns the problems of the environment file at `launch.path`, with positions in that file. If the environment is
 * applied, they include the root template's problems that originate in it.
 */
export function checkEnvironment(text: string, launch: Launch): Diagnostic[] {
  const { path = '', root = '', environments = [] } = launch;
  const readFile = (file: string): string | undefined => (file === path ? text : launch.readFile?.(file));
  const rootReading = environments.includes(path) ? readCachedFile(readFile(root) ?? '') : undefined;
  const isLaunched = rootReading?.status === 'template';
  const reading = isLaunched ? rootReading : read(BLANK_TEMPLATE);
  if (reading.status !== 'template') return [];

  const stack = Stack.root(reading.template, {
    ...launch,
    path: root,
    parameters: {},
    environments: isLaunched ? environments : [path],
    readFile,
  });
  const blamed = diagnose(reading.document, stack).flatMap(({ rule, severity, message, origin }) =>
    origin?.file === path && (isLaunched || rule === 'malformed-environment')
      ? { rule, severity, message: fromInside(message, path, origin.line), ...lineRange(text, origin.line) }
      : [],
  );
  const absent = mentionsIn(text, 'environment').files.flatMap((mention) => {
    const file = targetOf(mention, path, new Map());
    const { start, end } = mention;
    return readFile(file) === undefined
      ? { rule: 'missing-file', start, end, ...absentFile(file, 'resources of this type are not checked') }
      : [];
  });
  return toDiagnostics(text, [...blamed, ...absent]);
}

/** Rewords a message that was written for the template, so that it reads well inside the environment file. */
function fromInside(message: string, path: string, line: number): string {
  return message
    .replace(`In ${path}:${line}: `, '')
    .replace(`${path}:${line} gives`, 'This gives')
    .replace('the template has', 'the root template has');
}

function lineRange(text: string, line: number): Range {
  const lines = text.split('\n', line);
  const end = lines.join('\n').length;
  return { start: end - (lines.at(-1)?.trimStart().length ?? 0), end };
}

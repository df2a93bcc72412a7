import { type EnvironmentFile, read, readCachedFile, readEnvironment, type Template } from '../model';
import { absentFile, type Diagnostic, diagnose, toDiagnostics } from '../rules';
import { type Launch, Stack } from '../stack';
import { at, children, type Range } from '../syntax';
import { targetOf } from './links';
import { mentionsIn } from './mentions';

const BLANK_TEMPLATE = 'heat_template_version: 2021-04-16\n';
const ABOUT_THE_FILE_ALONE = ['malformed-environment', 'environment-entry'];

/**
 * Returns the problems of the environment file at `launch.path`, with positions in that file. They include the root
 * template's problems that originate in it, unless it does not apply and seems to be meant for another template.
 */
export function checkEnvironment(text: string, launch: Launch): Diagnostic[] {
  const { path = '', root = '', environments = [] } = launch;
  const readFile = (file: string): string | undefined => (file === path ? text : launch.readFile?.(file));
  const applies = environments.includes(path);
  const rootReading = readCachedFile(readFile(root) ?? '');
  const isForRoot =
    rootReading.status === 'template' &&
    (applies || fits(readEnvironment(path, readFile), rootReading.template));
  const reading = isForRoot ? rootReading : read(BLANK_TEMPLATE);
  if (reading.status !== 'template') return [];

  const stack = Stack.root(reading.template, {
    ...launch,
    path: root,
    parameters: {},
    environments: !isForRoot ? [path] : applies ? environments : [...environments, path],
    readFile,
  });
  const blamed = diagnose(reading.document, stack).flatMap(
    ({ rule, severity, message, origin, originFix }) => {
      const needsRoot = !ABOUT_THE_FILE_ALONE.includes(rule);
      if (origin?.file !== path || (needsRoot && !isForRoot)) return [];
      return {
        rule,
        // That the file is for this root is only a guess, unless it applies.
        severity: needsRoot && !applies && severity === 'error' ? 'warning' : severity,
        message: fromInside(message, path, origin.line),
        fix: originFix,
        ...lineRange(text, origin.line),
      };
    },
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

/** Whether the template has at least half of the environment's `parameters`. */
function fits({ data }: EnvironmentFile, { parameters }: Template): boolean {
  const given = children(at(data, 'parameters'));
  return given.filter(([name]) => parameters.has(String(name))).length * 2 >= given.length;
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

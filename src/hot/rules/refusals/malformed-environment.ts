import { isTruthy } from '../../evaluate';
import { ENVIRONMENT_SECTIONS, type EnvironmentFile, REGISTRY_CHOICES } from '../../model';
import { children, type Data, isList, isMap, type Path } from '../../syntax';
import type { Fix, Rule } from '../rule';
import { renameFix, type Speller } from '../suggest';

export const malformedEnvironment: Rule = {
  id: 'malformed-environment',
  summary: 'An environment file cannot be read, or has a section that Heat refuses.',
  *check({ stack, speller, isRoot }) {
    for (const environment of isRoot ? stack.tree.environmentFiles : []) {
      for (const { message, line = 1, fix } of faultsIn(environment, speller)) {
        const origin = { file: environment.file, line };
        yield {
          severity: 'error',
          message: `In ${origin.file}:${line}: ${message}`,
          path: ['heat_template_version'],
          onKey: true,
          origin,
          originFix: fix,
        };
      }
    }
  },
};

const LISTS = ['encrypted_param_names', 'event_sinks'];

function* faultsIn(
  { data, fault, lineOf }: EnvironmentFile,
  speller: Speller,
): Iterable<{ message: string; line?: number; fix?: Fix | undefined }> {
  if (fault) yield fault;
  else if (!isMap(data)) yield { message: 'An environment must be a map of sections, such as parameters.' };
  for (const [section, content] of isMap(data) ? Object.entries(data) : []) {
    const line = lineOf([section]);
    if (!ENVIRONMENT_SECTIONS.some((known) => known === section)) {
      const suggestion = speller.suggest(section, ENVIRONMENT_SECTIONS);
      const fix = renameFix([section], suggestion);
      yield { message: `An environment cannot have ${section}.${suggestion.text}`, line, fix };
    } else if (content === null) yield { message: `${section} cannot be left empty. Remove it.`, line };
    else if (!LISTS.includes(section) && !isMap(content) && isTruthy(content))
      yield { message: `${section} must be a map.`, line };
    else if (section === 'resource_registry')
      for (const { message, path } of choiceFaults(content, [section])) yield { message, line: lineOf(path) };
  }
}

function* choiceFaults(entries: Data, parent: Path): Iterable<{ message: string; path: Path }> {
  for (const [key, value] of isMap(entries) ? children(entries) : []) {
    const [choices, path] = [REGISTRY_CHOICES.get(key), [...parent, key]];
    if (!choices) yield* choiceFaults(value, path);
    else if (
      value !== null &&
      !(isList(value) ? value : [value]).every((word) => choices.some((choice) => choice === word))
    )
      yield { message: `${key} takes only ${choices.join(', ')}.`, path };
  }
}

import { entryOf, isCollection, isKnown, isValueMap, itemsOf, pythonJson, type Value } from '../../evaluate';
import type { CheckedResource, RuleContext } from '../context';
import { valuesOf, withRole } from '../queries/resources';
import type { Finding, Rule } from '../rule';
import { renameFix } from '../suggest';
import { configOf, declaredNames } from './queries/software';

const VALUES = 'input_values';
/** Heat supplies `deploy_server_id`, `deploy_action` and more of that form. */
const SUPPLIED = /^deploy_/;

/** What a config expects of its deployments. */
interface Expected {
  readonly declared: ReadonlySet<string>;
  /** Those without a default, and those that a structured config reads without declaring them. */
  readonly needed: readonly string[];
  /** The words of its content; undefined if that is not all known. */
  readonly words: ReadonlySet<string> | undefined;
}

export const deploymentInputs: Rule = {
  id: 'deployment-inputs',
  summary: 'A deployment’s input_values do not match the inputs of its config.',
  *check(context) {
    const expectations = new Map<CheckedResource, Expected | undefined>();
    for (const deployment of withRole(context, 'deployment', 'deployment-group')) {
      const config = configOf(context, deployment);
      if (!config) continue;
      if (!expectations.has(config)) expectations.set(config, expectedBy(config));
      const expected = expectations.get(config);
      if (expected) yield* compare(context, deployment, config, expected);
    }
  },
};

function expectedBy(config: CheckedResource): Expected | undefined {
  const names = declaredNames(config, 'inputs');
  if (!names) return undefined;
  const { inputs, config: single, configs } = valuesOf(config);
  const content = single ?? configs ?? '';
  const declared = new Set(names);
  const needed = new Set([
    ...names.filter((_, index) => entryOf(itemsOf(inputs)[index], 'default') === undefined),
    ...inputsReadBy(content).filter((name) => !declared.has(name)),
  ]);
  const text = isKnown(content) ? (typeof content === 'string' ? content : pythonJson(content)) : undefined;
  return {
    declared,
    needed: [...needed].filter((name) => !SUPPLIED.test(name)),
    words:
      text === undefined
        ? undefined
        : new Set([...(text.match(/\w+/g) ?? []), ...(text.match(/[\w.:-]+/g) ?? [])]),
  };
}

function inputsReadBy(content: Value): string[] {
  const name = entryOf(content, 'get_input');
  if (typeof name === 'string') return [name];
  return isCollection(content) ? Object.values(content).flatMap(inputsReadBy) : [];
}

function* compare(
  { speller }: RuleContext,
  deployment: CheckedResource,
  config: CheckedResource,
  expected: Expected,
): Iterable<Finding> {
  const { [VALUES]: given = {}, input_key = 'get_input' } = valuesOf(deployment);
  if (!isValueMap(given) || input_key !== 'get_input') return;
  const { declared, needed, words } = expected;
  const missing = new Set(needed.filter((name) => !Object.hasOwn(given, name)));
  const shown = (name: string): string => config.quote(name, declared.has(name) ? ['inputs'] : []);
  const unset = [...new Set([...declared, ...missing])].filter(
    (name) => !Object.hasOwn(given, name) && shown(name) === name,
  );

  // Heat passes on an undeclared value too, so it is a fault only if the config does not read it.
  for (const name of Object.keys(given)) {
    if (declared.has(name) || words?.has(name)) continue;
    const suggestion = speller.suggest(name, unset);
    // Changing a value that nothing reads is a known way to make a deployment run again.
    if (!suggestion.text && (!words || /update|identifier|trigger|timestamp/i.test(name))) continue;
    missing.delete(suggestion.name ?? '');
    const path = deployment.pathOf([VALUES, name]);
    yield {
      severity: 'warning',
      message: `${config.name} neither declares nor mentions the input ${deployment.isWritten([VALUES, name]) ? name : deployment.quote(name, [VALUES])}.${suggestion.text || ' Add it to its inputs, or remove it.'}`,
      path,
      onKey: true,
      fix: deployment.isWritten([VALUES, name]) ? renameFix(path, suggestion) : undefined,
    };
  }
  if (missing.size === 0) return;
  yield {
    severity: 'warning',
    message: `${config.name} gets no value for ${Array.from(missing, shown).join(', ')}. Give each one in ${VALUES}, or a default in the config.`,
    path: deployment.pathOf(Object.keys(given).length > 0 ? [VALUES] : ['config']),
    onKey: true,
  };
}

import { at, type Data, type DataMap, equal, isList, isMap, type Refusal, refuse } from '../syntax';
import { fileIn, type StackContent } from './content';
import { filesInUse, nestedTemplates } from './files-in-use';
import { type KeptValues, valuesSentBy } from './sent-values';
import { environmentOf, namesUnder, type StoredStack } from './stored';
import { dataIn, filterEntries, mapOf, withoutParameters, yamlOf } from './texts';

export interface PatchUpdate extends Omit<StackContent, 'environments'> {
  readonly ok: true;
  readonly environment: string;
  /** The parameters that go back to their defaults. */
  readonly cleared: readonly string[];
}

/**
 * Builds a PATCH request. Only a PATCH keeps a hidden value, but it keeps everything else too, so the request removes
 * by name whatever the new content no longer has. Heat drops such nulls when it merges environment files, so the
 * environments are merged here.
 */
export function patchFor(
  content: StackContent,
  stored: StoredStack,
  kept: KeptValues,
): PatchUpdate | Refusal {
  const { typed, parameters, defaults } = valuesSentBy(content, kept.parameters);
  const sections = content.environments.map((key) => mapOf(dataIn(fileIn(content, key) ?? '')));
  const goneFrom = (section: string, values: DataMap, staying: readonly string[]): string[] =>
    namesUnder(section, stored).filter((name) => !staying.includes(name) && !Object.hasOwn(values, name));
  const undone = ownDefaults(content, goneFrom('parameter_defaults', defaults, kept.defaults));
  const [stuck] = undone.find(([, values]) => values.length > 1) ?? [];
  if (stuck !== undefined)
    return refuse(
      `Heat cannot take ${stuck} out of parameter_defaults and keep hidden values too. Put it back, or type these again: ${[...new Set([...kept.parameters, ...kept.defaults])].join(', ')}.`,
    );

  const old = environmentOf(stored);
  const oldSinks = listOf(old.event_sinks);
  const sinks = listOf(sections.findLast(({ event_sinks }) => event_sinks)?.event_sinks);
  const registry: DataMap = Object.assign({}, ...sections.map((each) => mapOf(each.resource_registry)));
  const environment: DataMap = {
    // Any other section is left for Heat to judge.
    ...Object.assign({}, ...sections),
    parameters,
    parameter_defaults: {
      ...Object.fromEntries(undone.map(([name, [value = null]]) => [name, value])),
      ...defaults,
    },
    resource_registry: registryPatch(mapOf(old.resource_registry), registry),
    // Heat appends event sinks, and has no way to remove one.
    event_sinks: sinks.filter((sink) => !oldSinks.some((other) => equal(other, sink))),
  };
  // Heat does not apply these copies, but they show which hidden values came from a file, so they are kept current.
  const environmentCopies = content.environments
    .filter((key) => Object.hasOwn(stored.files, key))
    .map((key) => [key, withoutParameters(fileIn(content, key) ?? '', kept.parameters)]);
  const files = [...filesInUse(content).keys()].map((key) => [key, fileIn(content, key) ?? '']);
  return {
    ok: true,
    template: content.template,
    files: Object.fromEntries([...environmentCopies, ...files]),
    environment: yamlOf(environment),
    parameters: filterEntries(typed, (name) => !Object.hasOwn(parameters, name)),
    cleared: goneFrom('parameters', { ...typed, ...parameters }, kept.parameters),
  };
}

/**
 * Lists the distinct defaults that the templates declare for each name. A PATCH cannot remove an entry of
 * `parameter_defaults`, and a null would erase a nested template's own default, so the entry is set to that default.
 */
function ownDefaults(content: StackContent, names: readonly string[]): [string, Data[]][] {
  const templates = [content.template, ...nestedTemplates(content)].map(dataIn);
  return names.map((name) => {
    const all = templates.map((data) => at(data, 'parameters', name, 'default') ?? null);
    return [
      name,
      all.filter((value, index) => value !== null && all.findIndex((other) => equal(other, value)) === index),
    ];
  });
}

/**
 * Builds a registry that replaces the old one. Nulls come first, since a null wildcard removes every entry it matches.
 */
function registryPatch(old: DataMap, registry: DataMap): DataMap {
  const gone = Object.entries(old).filter(([key, value]) => !isMap(value) && at(registry, key) === undefined);
  const keys = new Set([...Object.keys(old).filter((key) => isMap(old[key])), ...Object.keys(registry)]);
  const kept = [...keys].map((key): [string, Data] => {
    const [before, now] = [at(old, key), at(registry, key)];
    return [
      key,
      isMap(before) && (now === undefined || isMap(now)) ? registryPatch(before, mapOf(now)) : (now ?? null),
    ];
  });
  return Object.fromEntries([...gone.map(([key]) => [key, null]), ...kept]);
}

function listOf(data: Data | undefined): readonly Data[] {
  return isList(data) ? data : [];
}

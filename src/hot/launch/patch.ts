import { mergeEnvironments, readEnvironment, readTemplate } from '../model';
import { at, type Data, type DataMap, equal, isList, isMap, type Refusal, refuse } from '../syntax';
import { fileIn, type StackContent } from './content';
import { withKeysOf } from './keys';
import { contentOf, environmentOf, type StoredStack, unmasked } from './stored';
import { dataIn, mapOf, picked, yamlOf } from './texts';
import { filesInUse } from './workspace';

export interface Patch extends Omit<StackContent, 'environments'> {
  readonly ok: true;
  readonly environment: string;
  /** The parameters that go back to their defaults. */
  readonly cleared: readonly string[];
}

/**
 * Only a PATCH keeps a hidden value, but it keeps everything else too. So this one undoes by name all that the new
 * content no longer has. Heat drops such nulls when it merges environment files, so they are merged here.
 */
export function patchFor(wanted: StackContent, stored: StoredStack): Patch | Refusal {
  const content = withKeysOf(contentOf(stored), wanted);
  const environments = content.environments.map((key) =>
    readEnvironment(key, (path) => fileIn(content, path)),
  );
  const broken = environments.find(({ data }) => !isMap(data));
  if (broken) return refuse(`${broken.file} is not an environment. ${broken.fault?.message ?? ''}`.trim());

  const sections = environments.map(({ data }) => mapOf(data));
  const merged = mergeEnvironments(environments, readTemplate(mapOf(dataIn(content.template))));
  const old = environmentOf(stored);
  const typed = unmasked(content.parameters as DataMap);
  const oldSinks = listOf(old.event_sinks);
  const sinks = listOf(sections.findLast(({ event_sinks }) => event_sinks)?.event_sinks);
  const registry: DataMap = Object.assign({}, ...sections.map((each) => mapOf(each.resource_registry)));
  const environment: DataMap = {
    // Any other section is left for Heat to judge.
    ...Object.assign({}, ...sections),
    parameters: unmasked(Object.fromEntries(merged.parameters)),
    parameter_defaults: {
      ...Object.fromEntries(Object.keys(mapOf(old.parameter_defaults)).map((name) => [name, null])),
      ...unmasked(Object.fromEntries(merged.defaults)),
    },
    resource_registry: replacing(mapOf(old.resource_registry), registry),
    // Heat appends these, and has no way to take one out.
    event_sinks: sinks.filter((sink) => !oldSinks.some((other) => equal(other, sink))),
  };
  const given = { ...typed, ...mapOf(environment.parameters) };
  return {
    ok: true,
    template: content.template,
    files: Object.fromEntries(
      [...filesInUse(content).keys()].map((key) => [key, fileIn(content, key) ?? '']),
    ),
    environment: yamlOf(environment),
    parameters: picked(typed, (name) => !merged.parameters.has(name)),
    cleared: Object.keys(mapOf(old.parameters)).filter((name) => !Object.hasOwn(given, name)),
  };
}

/** The nulls come first, since that of a wildcard also takes out each entry that it matches. */
function replacing(old: DataMap, registry: DataMap): DataMap {
  const gone = Object.entries(old).filter(([key, value]) => !isMap(value) && at(registry, key) === undefined);
  const keys = new Set([...Object.keys(old).filter((key) => isMap(old[key])), ...Object.keys(registry)]);
  const kept = [...keys].map((key): [string, Data] => {
    const [before, now] = [at(old, key), at(registry, key)];
    return [
      key,
      isMap(before) && (now === undefined || isMap(now)) ? replacing(before, mapOf(now)) : (now ?? null),
    ];
  });
  return Object.fromEntries([...gone.map(([key]) => [key, null]), ...kept]);
}

function listOf(data: Data | undefined): readonly Data[] {
  return isList(data) ? data : [];
}

import { templateDataIn, type WithheldValues } from '../model';
import { at, type Data, type DataMap } from '../syntax';
import type { StackContent } from './content';
import { filesInUse } from './files-in-use';
import { dataIn, mapOf, picked, yamlOf } from './texts';

/** What Heat shows in place of a hidden value. */
export const MASK = '******';

/** What Heat has kept of a stack. */
export interface StoredStack {
  readonly template: string;
  /** All that it was ever sent. */
  readonly files: Readonly<Record<string, string>>;
  /** All its environments and typed values as one, with hidden values masked. */
  readonly environment: string;
  /** The values of the root's parameters that are not hidden. */
  readonly shown: Readonly<Record<string, unknown>>;
  /** The names of the others. */
  readonly hidden: readonly string[];
}

const ENVIRONMENT_KEY = 'hotplate:environment';

/** The environment files that it was once sent are left out: they may be outdated, and nothing in them is masked. */
export function contentOf(stored: StoredStack): StackContent {
  const environment = environmentOf(stored);
  const all: StackContent = {
    template: stored.template,
    files: { ...stored.files, [ENVIRONMENT_KEY]: yamlOf(environment) },
    environments: [ENVIRONMENT_KEY],
    parameters: picked(stored.shown, (name) => at(environment, 'parameters', name) !== undefined),
  };
  const inUse = filesInUse(all);
  return { ...all, files: picked(all.files, (key) => key === ENVIRONMENT_KEY || inUse.has(key)) };
}

/** Without hidden values, and without what Heat has added. */
export function environmentOf({ environment, shown, hidden }: StoredStack): DataMap {
  const data = mapOf(dataIn(environment));
  // Older releases of Heat mask nothing in an environment.
  const disclosed = (all: Data | undefined): DataMap =>
    picked(unmasked(all), (name) => !hidden.includes(name));
  // Heat also masks a value of the root's if some nested template hides a parameter of that name.
  const values = Object.entries(mapOf(data.parameters)).map(([name, value]) => [
    name,
    value === MASK ? (at(shown as DataMap, name) ?? MASK) : value,
  ]);
  return {
    parameters: disclosed(Object.fromEntries(values)),
    parameter_defaults: picked(disclosed(data.parameter_defaults), (_, value) => value !== null),
    // It registers each nested template as a type that maps to itself.
    resource_registry: picked(mapOf(data.resource_registry), (type, target) => type !== target),
    event_sinks: data.event_sinks ?? [],
  };
}

/** All that a section of its environment has, hidden or not. */
export function namesUnder(section: string, { environment }: StoredStack): string[] {
  return Object.keys(mapOf(at(dataIn(environment), section)));
}

/**
 * The values that it has which cannot be read back. Heat also keeps the environment files that it was sent, so a
 * value that none of them sets was typed, and counts as pinned.
 */
export function withheldIn(stored: StoredStack): WithheldValues {
  const [all, known] = [dataIn(stored.environment), environmentOf(stored)];
  const withheldUnder = (section: string): string[] =>
    Object.keys(
      picked(
        mapOf(at(all, section)),
        (name, value) => value !== null && at(known, section, name) === undefined,
      ),
    );
  const parameters = withheldUnder('parameters');
  const environments = Object.values(stored.files)
    .filter(
      (text) => parameters.length > 0 && text.includes('parameters') && templateDataIn(text) === undefined,
    )
    .map(dataIn);
  return {
    parameters,
    defaults: withheldUnder('parameter_defaults'),
    pinned: parameters.filter((name) =>
      environments.every((data) => at(data, 'parameters', name) === undefined),
    ),
  };
}

export function unmasked(values: Data | undefined): DataMap {
  return picked(mapOf(values), (_, value) => value !== MASK);
}

import { templateDataIn, type WithheldValues } from '../model';
import { at, type Data, type DataMap } from '../syntax';
import type { StackContent } from './content';
import { filesInUse } from './files-in-use';
import { dataIn, filterEntries, mapOf, yamlOf } from './texts';

/** What Heat shows in place of a hidden value. */
export const MASK = '******';

/** A stack as Heat stores it. */
export interface StoredStack {
  readonly template: string;
  /** Every file that the stack was ever sent, including those of earlier updates. */
  readonly files: Readonly<Record<string, string>>;
  /** The stack's environments and typed values merged into one, with hidden values masked. */
  readonly environment: string;
  /** The values of the root's parameters that are not hidden. */
  readonly shown: Readonly<Record<string, unknown>>;
  /** The names of the root's hidden parameters. */
  readonly hidden: readonly string[];
}

const ENVIRONMENT_KEY = 'hotplate:environment';

/**
 * Rebuilds a stack's content. Its original environment files are left out, since they may be outdated and are not
 * masked.
 */
export function contentOf(stored: StoredStack): StackContent {
  const environment = environmentOf(stored);
  const all: StackContent = {
    template: stored.template,
    files: { ...stored.files, [ENVIRONMENT_KEY]: yamlOf(environment) },
    environments: [ENVIRONMENT_KEY],
    parameters: filterEntries(stored.shown, (name) => at(environment, 'parameters', name) !== undefined),
  };
  const inUse = filesInUse(all);
  return { ...all, files: filterEntries(all.files, (key) => key === ENVIRONMENT_KEY || inUse.has(key)) };
}

/** The stack's environment, without hidden values and without the entries that Heat has added. */
export function environmentOf({ environment, shown, hidden }: StoredStack): DataMap {
  const data = mapOf(dataIn(environment));
  // Older releases of Heat mask nothing in an environment.
  const disclosed = (all: Data | undefined): DataMap =>
    filterEntries(unmasked(all), (name) => !hidden.includes(name));
  // Heat also masks a value of the root's if some nested template hides a parameter of that name.
  const values = Object.entries(mapOf(data.parameters)).map(([name, value]) => [
    name,
    value === MASK ? (at(shown as DataMap, name) ?? MASK) : value,
  ]);
  return {
    parameters: disclosed(Object.fromEntries(values)),
    parameter_defaults: filterEntries(disclosed(data.parameter_defaults), (_, value) => value !== null),
    // Heat registers each nested template as a type that maps to itself.
    resource_registry: filterEntries(mapOf(data.resource_registry), (type, target) => type !== target),
    event_sinks: data.event_sinks ?? [],
  };
}

/** All the names in a section of the stack's environment, including hidden ones. */
export function namesUnder(section: string, { environment }: StoredStack): string[] {
  return Object.keys(mapOf(at(dataIn(environment), section)));
}

/**
 * Finds the stack's values that cannot be read back. Heat keeps the environment files that it was sent, so a value
 * that none of them sets was typed, and counts as pinned.
 */
export function withheldIn(stored: StoredStack): WithheldValues {
  const [all, known] = [dataIn(stored.environment), environmentOf(stored)];
  const withheldUnder = (section: string): string[] =>
    Object.keys(
      filterEntries(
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
  return filterEntries(mapOf(values), (_, value) => value !== MASK);
}

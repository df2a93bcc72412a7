/** Works out which values a request sends, and which hidden values of the stack it leaves unchanged. */
import { pythonText } from '../evaluate';
import {
  type EnvironmentFile,
  mergeEnvironments,
  readEnvironment,
  readTemplate,
  type Template,
  unmergeableValues,
  type WithheldValues,
} from '../model';
import { at, type DataMap } from '../syntax';
import { fileIn, type StackContent } from './content';
import { nestedTemplates } from './files-in-use';
import { MASK, unmasked } from './stored';
import { dataIn, filterEntries, mapOf, withoutParameters, yamlOf } from './texts';

export interface GivenValues {
  readonly typed: DataMap;
  /** The environments' `parameters` and `parameter_defaults`, as Heat would merge them. */
  readonly parameters: DataMap;
  readonly defaults: DataMap;
}

export type KeptValues = Omit<WithheldValues, 'pinned'>;

export function environmentsIn(content: StackContent): EnvironmentFile[] {
  return content.environments.map((key) => readEnvironment(key, (path) => fileIn(content, path)));
}

function rootOf({ template }: StackContent): Template {
  return readTemplate(mapOf(dataIn(template)));
}

/** Takes Heat's mask out of a request. It may be in an environment that was saved from `stack environment show`. */
export function withoutMasks(content: StackContent): StackContent {
  const environments = content.environments.map((key) => {
    const text = fileIn(content, key) ?? '';
    const data = text.includes(MASK) ? dataIn(text) : undefined;
    const sections = ['parameters', 'parameter_defaults']
      .filter((section) => Object.values(mapOf(at(data, section))).includes(MASK))
      .map((section) => [section, unmasked(at(data, section))]);
    return [key, sections.length > 0 ? yamlOf({ ...mapOf(data), ...Object.fromEntries(sections) }) : text];
  });
  return {
    ...content,
    files: { ...content.files, ...Object.fromEntries(environments) },
    parameters: unmasked(content.parameters as DataMap),
  };
}

/** Moves the environment values that Heat would fail to merge into the request's own parameters. */
export function withoutUnmergeableValues(content: StackContent): StackContent {
  if (Object.keys(content.parameters).length === 0) return content;
  const moved = unmergeableValues(environmentsIn(content), rootOf(content));
  const environments = content.environments.map((key) => [
    key,
    withoutParameters(fileIn(content, key) ?? '', [...moved.keys()]),
  ]);
  const values = Array.from(moved, ([name, value]) => [name, pythonText(value)]);
  return {
    ...content,
    files: { ...content.files, ...Object.fromEntries(environments) },
    parameters: { ...content.parameters, ...Object.fromEntries(values) },
  };
}

export function valuesSentBy(given: StackContent, pinned: readonly string[] = []): GivenValues {
  const content = withoutMasks(given);
  const merged = mergeEnvironments(environmentsIn(content), rootOf(content));
  return {
    typed: content.parameters as DataMap,
    parameters: filterEntries(Object.fromEntries(merged.parameters), (name) => !pinned.includes(name)),
    defaults: Object.fromEntries(merged.defaults),
  };
}

/** The stack's hidden values that an update with this content has to leave in place. */
export function valuesKeptBy(content: StackContent, withheld: WithheldValues): KeptValues {
  const { typed, parameters, defaults } = valuesSentBy(content, withheld.pinned);
  const isIn = (name: string, ...sources: DataMap[]): boolean =>
    sources.some((values) => Object.hasOwn(values, name));
  const nested = withheld.defaults.length > 0 ? nestedTemplates(content).map(dataIn) : [];
  return {
    parameters: withheld.parameters.filter(
      (name) => !isIn(name, typed, parameters) && (withheld.pinned.includes(name) || !isIn(name, defaults)),
    ),
    // A value for the root does not replace the default that a nested template gets.
    defaults: withheld.defaults.filter(
      (name) =>
        !isIn(name, defaults) &&
        (!isIn(name, typed, parameters) || nested.some((data) => at(data, 'parameters', name) !== undefined)),
    ),
  };
}

/** What an environment's `parameter_merge_strategies` mean for values that are given beside the environments. */
import { at, type Data, isMap, isScalar } from '../syntax';
import type { EnvironmentFile } from './environment';
import { MERGE_STRATEGIES } from './environment-sections';
import type { Template } from './template';

function sets({ data }: EnvironmentFile, section: string, name: string): boolean {
  return (at(data, section, name) ?? null) !== null;
}

/** Whether Heat merges a parameter's values. The strategy of the first file that sets the parameter decides. */
export function isMerged(files: readonly EnvironmentFile[], name: string): boolean {
  const first = files.find(
    (file) => sets(file, 'parameters', name) || sets(file, 'parameter_defaults', name),
  );
  const stated = at(first?.data, 'parameter_merge_strategies');
  const strategy = [at(stated, name), at(stated, 'default')].find((each) =>
    MERGE_STRATEGIES.some((known) => known === each),
  );
  return strategy !== undefined && strategy !== 'overwrite';
}

/**
 * Heat takes the first `parameters` that it meets as they are, and cannot merge a number or a boolean. So these
 * values, which fall under a strategy such as `default: merge`, fail as soon as a request has parameters of its own.
 */
export function unmergeableValues(files: readonly EnvironmentFile[], template: Template): Map<string, Data> {
  const [first, ...later] = files.filter(({ data }) => {
    const values = at(data, 'parameters');
    return isMap(values) && Object.keys(values).length > 0;
  });
  const entries = [...template.parameters].flatMap(([name, definition]): [string, Data][] => {
    const [value = null, type] = [at(first?.data, 'parameters', name), at(definition, 'type')];
    const fails = type === 'number' || type === 'boolean' || (type !== 'json' && typeof value !== 'string');
    const isAlone = !later.some((file) => sets(file, 'parameters', name));
    return value !== null && isScalar(value) && fails && isAlone && isMerged(files, name)
      ? [[name, value]]
      : [];
  });
  return new Map(entries);
}

import type { Resource, Template } from '../../model';
import { at, children } from '../../syntax';
import { type Recipe, resourceAt, type WireEnd } from '../common/recipe';
import { namedResources } from '../common/topology';

/** A menu of every output for every input would be too long to read, and slow to check during a drag. */
const MOST_OFFERED = 20;

/** The ways to pass an output of one deployment to an unset input of another. Equal names come first. */
export function outputWrites(template: Template, source: WireEnd, target: WireEnd): Recipe['write'][] {
  if (!source.resource || source.role !== 'deployment') return [];
  if (!target.resource || (target.role !== 'deployment' && target.role !== 'deployment-group')) return [];
  const given = at(target.resource.body, 'properties', 'input_values');
  const inputs = declared(template, target.resource, 'inputs').filter(
    (input) => at(given, input) === undefined,
  );
  return declared(template, source.resource, 'outputs')
    .flatMap((output) => inputs.map((input) => ({ output, input })))
    .toSorted((a, b) => Number(b.output === b.input) - Number(a.output === a.input))
    .slice(0, MOST_OFFERED)
    .map(({ output, input }) => (draft, from, to) => {
      draft.set(draft.propertyPath(resourceAt(to), 'input_values', input), { get_attr: [from.name, output] });
      return `Passes the output ${output} of ${from.name} to the input ${input} of ${to.name}`;
    });
}

function declared(template: Template, deployment: Resource, list: 'inputs' | 'outputs'): string[] {
  const [config] = namedResources(template, deployment, 'config');
  return children(at(config?.body, 'properties', list))
    .map(([, entry]) => at(entry, 'name'))
    .filter((name) => typeof name === 'string');
}

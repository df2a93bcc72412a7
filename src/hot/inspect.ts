import { CONDITIONS_SINCE } from './catalog';
import { explicitDependencies, type Launch, nameIn, PSEUDO_PARAMETERS, Stack } from './evaluate';
import { addedWaits } from './kinds/checks';
import { asCall, referencesIn, type Template } from './model';
import { at, type Data, type DataMap, isMap, type Path } from './syntax';

type Edge = readonly [from: string, to: string];

/** What a template comes to before anything is created. What is not known by then is left out. */
export interface Inspection {
  readonly parameters: DataMap;
  readonly conditions: DataMap;
  readonly resources: Readonly<Record<string, { readonly type: Data; readonly enabled: boolean }>>;
  /** `from` names `to`. */
  readonly dependencies: readonly Edge[];
  /** Further waits that Heat's types add. */
  readonly implicit: readonly Edge[];
  /** With functions resolved, before defaults and conversion. */
  readonly properties: DataMap;
  readonly outputs: DataMap;
}

export function inspect(template: Template, launch: Launch = {}): Inspection {
  const stack = Stack.root(template, { ...launch, literal: true });
  const { evaluator } = stack;
  const needs = explicitDependencies(stack);
  const waits = addedWaits(stack, (name) => needs.get(name)?.keys() ?? []);
  const isLive = liveParts(stack);
  const valueAt = (...path: Path): Data | undefined =>
    isLive(path) ? undefined : evaluator.value(at(template.data, ...path));

  const propertiesOf = (name: string): Data | undefined => {
    const path = ['resources', name, 'properties'];
    const written = at(template.data, ...path);
    if (asCall(written, template.version)) return valueAt(...path);
    return known(isMap(written) ? Object.keys(written) : [], (key) => valueAt(...path, key));
  };
  const outputOf = (name: string): Data | undefined => {
    const condition = at(template.outputs.get(name), 'condition');
    const isEnabled =
      condition === undefined || template.version.date < CONDITIONS_SINCE || evaluator.condition(condition);
    return isEnabled ? valueAt('outputs', name, 'value') : isEnabled === false ? null : undefined;
  };

  return {
    parameters: known(template.parameters.keys(), (name) => evaluator.parameter(name)),
    conditions: known(template.conditions.keys(), (name) => evaluator.condition(name)),
    resources: Object.fromEntries(
      Array.from(template.resources.values(), ({ name, body }) => [
        name,
        { type: at(body, 'type') ?? null, enabled: needs.has(name) },
      ]),
    ),
    dependencies: edges(needs.keys(), (name) => needs.get(name)?.keys() ?? []),
    implicit: edges(needs.keys(), (name) =>
      (waits.get(name) ?? []).flat().filter((to) => !needs.get(name)?.has(to)),
    ),
    properties: known(needs.keys(), propertiesOf),
    outputs: known(template.outputs.keys(), outputOf),
  };
}

function known(names: Iterable<string>, find: (name: string) => Data | undefined): DataMap {
  const entries = Array.from(names, (name) => [name, find(name)] as const);
  return Object.fromEntries(entries.flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])));
}

function edges(names: Iterable<string>, targets: (name: string) => Iterable<string>): Edge[] {
  return [...names]
    .sort()
    .flatMap((from) => [...new Set(targets(from))].sort().map((to): Edge => [from, to]));
}

/** Finds the properties and outputs that mention a resource or the running stack, whatever they make of it. */
function liveParts({ template, evaluator }: Stack): (path: Path) => boolean {
  const live = new Set<string>();
  for (const reference of referencesIn(template)) {
    const isLive =
      reference.to === 'resources' || PSEUDO_PARAMETERS.includes(nameIn(evaluator, reference) ?? '');
    if (!isLive || !evaluator.isTaken(reference.guards)) continue;
    for (const length of [3, 4]) live.add(JSON.stringify(reference.path.slice(0, length)));
  }
  return (path) => live.has(JSON.stringify(path));
}

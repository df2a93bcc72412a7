import { CONDITIONS_SINCE } from './catalog';
import { MASK, PSEUDO_PARAMETERS } from './evaluate';
import { asCall, referencesIn, type Template } from './model';
import { explicitDependencies, type Launch, nameIn, Stack, waitsOf } from './stack';
import {
  at,
  children,
  type Data,
  type DataMap,
  isList,
  isMap,
  isScalar,
  type Path,
  type PathSegment,
} from './syntax';

type Edge = readonly [from: string, to: string];

/** A template's values and dependencies before anything is created. Values that are not known yet are left out. */
export interface TemplateInspection {
  readonly parameters: DataMap;
  readonly conditions: DataMap;
  readonly resources: Readonly<Record<string, { readonly type: Data; readonly enabled: boolean }>>;
  /** Pairs in which the resource `from` refers to the resource `to`. */
  readonly dependencies: readonly Edge[];
  /** Further dependencies that Heat adds for certain resource types. */
  readonly implicit: readonly Edge[];
  /** With functions resolved, before defaults and conversion. */
  readonly properties: DataMap;
  readonly outputs: DataMap;
}

export interface InspectionOptions {
  /** Shows secrets, and values that are built from them, without masking. */
  readonly showHidden?: boolean | undefined;
}

export function inspect(
  template: Template,
  launch: Launch = {},
  { showHidden }: InspectionOptions = {},
): TemplateInspection {
  const stack = Stack.root(template, { ...launch, literal: true });
  const { evaluator } = stack;
  const needs = explicitDependencies(stack);
  const isLive = runtimeDependentPaths(stack);
  const valueAt = (...path: Path): Data | undefined => {
    const value = isLive(path) ? undefined : evaluator.value(at(template.data, ...path));
    return value === undefined || showHidden ? value : masked(stack, path, value);
  };
  const parameterOf = (name: string): Data | undefined => {
    const value = evaluator.parameter(name);
    return value !== undefined && !showHidden && stack.secrets.hasParameter(name) ? MASK : value;
  };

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
    parameters: known(template.parameters.keys(), parameterOf),
    conditions: known(template.conditions.keys(), (name) => evaluator.condition(name)),
    resources: Object.fromEntries(
      Array.from(template.resources.values(), ({ name, body }) => [
        name,
        { type: at(body, 'type') ?? null, enabled: needs.has(name) },
      ]),
    ),
    dependencies: edges(needs.keys(), (name) => needs.get(name)?.keys() ?? []),
    implicit: edges(needs.keys(), (name) =>
      waitsOf(stack, name, () => needs.get(name)?.keys() ?? [], 'validation')
        .flat()
        .filter((to) => !needs.get(name)?.has(to)),
    ),
    properties: known(needs.keys(), propertiesOf),
    outputs: known(template.outputs.keys(), outputOf),
  };
}

/** The value at a path, with a mask for each secret in it, and for each result of a function that is given one. */
function masked(stack: Stack, written: Path, value: Data): Data {
  const { evaluator, secrets, template } = stack;
  const path = evaluator.sourceOf(written, []);
  if (!secrets.isAt(path)) return value;
  const data = at(template.data, ...path);
  if (
    isScalar(value) ||
    asCall(data, template.version) ||
    secrets.isWrittenAt(path) ||
    secrets.isAliased(data)
  )
    return MASK;
  const part = (step: PathSegment, item: Data): Data => masked(stack, evaluator.sourceOf(path, [step]), item);
  if (isList(value)) return value.map((item, index) => part(index, item));
  return Object.fromEntries(children(value).map(([key, item]) => [key, part(key, item)]));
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

/** Returns a test for the properties and outputs that refer to a resource or a pseudo parameter, even in part. */
function runtimeDependentPaths({ template, evaluator }: Stack): (path: Path) => boolean {
  const live = new Set<string>();
  for (const reference of referencesIn(template)) {
    const isLive =
      reference.to === 'resources' || PSEUDO_PARAMETERS.includes(nameIn(evaluator, reference) ?? '');
    if (!isLive || !evaluator.isTaken(reference.guards)) continue;
    for (const length of [3, 4]) live.add(JSON.stringify(reference.path.slice(0, length)));
  }
  return (path) => live.has(JSON.stringify(path));
}

/**
 * Works out what a value will be like on a running stack. `Fn::Select` parses text as JSON, converts an index to fit a
 * list, and gives empty text for an absent item, so what it can become depends on all three.
 */
import {
  isCollection,
  isValueList,
  parameterType,
  type Shape,
  shapeOf,
  Unknown,
  type Value,
} from '../evaluate';
import { attributeLayout, handsPathToMembers, repeatsItsValue } from '../kinds';
import { asCall } from '../model';
import type { ResourceInstance, Stack } from '../stack';
import { at, children, type Data, type DataList, isList, isScalar, wordOf } from '../syntax';

export interface ShapeEstimate {
  /** `collection` is a list or a map. Undefined if nothing is known. */
  readonly shape: Shape | 'collection' | undefined;
  /** No choice of parameters, and nothing that the cloud does, leaves it absent. */
  readonly isAlwaysThere: boolean;
}

/** Indexes and keys, to be picked one after another. One that a function computes may be any. */
type Picks = readonly (string | number | undefined)[];

const UNKNOWN: ShapeEstimate = { shape: undefined, isAlwaysThere: false };

/** Values and outputs may refer to each other in a cycle, or fan out without end. */
const MAX_VISITS = 2000;

/** Estimates the item that `picks` select from the value of `data` on a running stack. */
export function estimateShape(stack: Stack, data: Data | undefined, picks: DataList = []): ShapeEstimate {
  return new ShapeEstimator().data(stack, data, picks.map(asPick));
}

/** Whether a group has a member at a position, or of that name, whatever values its parameters are given. */
export function alwaysHasMember(group: ResourceInstance, member: string | number): boolean {
  const { members, stack } = group;
  if (!members || group.isMember || !members.named(String(member))?.isCreated) return false;
  const properties = at(stack.template.resources.get(group.resource)?.body, 'properties');
  if (asCall(properties, stack.template.version)) return false;
  const chain = at(properties, 'resources');
  if (chain !== undefined) return isList(chain);
  // A scaling group may shrink to its least size.
  const size = at(properties, 'min_size') ?? at(properties, 'count') ?? 1;
  const removals = at(properties, 'removal_policies');
  return isScalar(size) && Number(member) < Number(size) && removals === undefined;
}

function asPick(step: Data | undefined): Picks[number] {
  return typeof step === 'string' || typeof step === 'number' ? step : undefined;
}

class ShapeEstimator {
  private visits = 0;

  data(stack: Stack, data: Data | undefined, picks: Picks): ShapeEstimate {
    if (data === undefined || ++this.visits > MAX_VISITS) return UNKNOWN;
    const { template, evaluator } = stack;
    const call = asCall(data, template.version);
    if (!call) {
      const [pick, ...rest] = picks;
      if (picks.length === 0) return { shape: shapeOf(data), isAlwaysThere: true };
      if (pick !== undefined) return this.data(stack, itemOf(data, pick), rest);
      return anyOf(children(data).map(([, item]) => this.data(stack, item, rest)));
    }

    const args = isList(call.args) ? call.args : [call.args];
    if (call.name === 'Fn::Select') {
      const item = this.data(stack, args[1], [asPick(args[0]), ...picks]);
      return picks.length === 0 ? { ...item, isAlwaysThere: true } : item;
    }
    if (call.name === 'if') return anyOf(args.slice(1).map((branch) => this.data(stack, branch, picks)));
    if (call.name === 'get_attr') return this.attributeCall(stack, args, picks);

    const found = inValue(evaluator.resolve(data), picks);
    if (found.shape !== undefined || picks.length > 0) return found;
    const isJsonParameter =
      ['get_param', 'Ref'].includes(call.name) &&
      args.length === 1 &&
      parameterType(template.parameters.get(wordOf(args[0])) ?? null) === 'json';
    const isFacade = ['resource_facade', 'Fn::ResourceFacade'].includes(call.name);
    return { shape: isJsonParameter ? 'collection' : isFacade ? 'map' : undefined, isAlwaysThere: true };
  }

  private attributeCall(stack: Stack, [name, attribute, ...path]: DataList, picks: Picks): ShapeEstimate {
    const branch = typeof name === 'string' ? stack.resource(name) : undefined;
    if (!branch || typeof attribute !== 'string') return UNKNOWN;
    const steps = path.map(asPick);
    // The first version picks the path out of the attribute. Later ones hand it to the resource.
    const found =
      stack.template.version.date < '2014-10-16'
        ? this.attribute(branch, attribute, [], [...steps, ...picks])
        : this.attribute(branch, attribute, steps, picks);
    return picks.length === 0 ? { ...found, isAlwaysThere: true } : found;
  }

  private attribute(
    branch: ResourceInstance | undefined,
    attribute: string,
    path: Picks,
    picks: Picks,
  ): ShapeEstimate {
    if (!branch || ++this.visits > MAX_VISITS) return UNKNOWN;
    const type = branch.builtinType;
    if (attribute.startsWith('resource.')) {
      const [, name = '', ...inner] = attribute.split('.');
      const [next, ...rest] = inner.length > 0 ? [inner.join('.'), ...path] : path;
      if (next === undefined) return inValue('an ID', picks);
      return this.attribute(branch.child(name), String(next), rest, picks);
    }
    if (handsPathToMembers(type)) return this.groupAttribute(branch, attribute, path, picks);

    const steps = [...path, ...picks];
    const nested = branch.nested?.stack;
    if (nested) {
      const output = nested.template.outputs.get(attribute);
      const found = this.data(nested, at(output, 'value'), steps);
      return at(output, 'condition') === undefined ? found : { ...found, isAlwaysThere: false };
    }
    if (repeatsItsValue(type) && attribute === 'value') return this.valueResource(branch, steps);
    return inLayout(type === undefined ? undefined : attributeLayout(type, attribute), steps);
  }

  private groupAttribute(
    group: ResourceInstance,
    attribute: string,
    path: Picks,
    picks: Picks,
  ): ShapeEstimate {
    const isOfIds = ['refs', 'refs_map', 'removed_rsrc_list'].includes(attribute);
    const isMap = ['refs_map', 'attributes', 'outputs'].includes(attribute);
    const [pick, ...rest] = attribute === 'refs' ? [...path, ...picks] : picks;
    if (picks.length === 0 && (attribute !== 'refs' || path.length === 0))
      return { shape: attribute === 'current_size' ? 'number' : isMap ? 'map' : 'list', isAlwaysThere: true };

    const isThere = pick !== undefined && attribute !== 'removed_rsrc_list' && alwaysHasMember(group, pick);
    const [read, ...handed] = isMap || attribute === 'outputs_list' ? path : [attribute, ...path];
    const member = group.members?.typical() ?? group.child(String(pick));
    const found = isOfIds ? inValue('an ID', rest) : this.attribute(member, String(read), handed, rest);
    return { ...found, isAlwaysThere: isThere && (rest.length === 0 || found.isAlwaysThere) };
  }

  private valueResource(branch: ResourceInstance, picks: Picks): ShapeEstimate {
    const { stack } = branch;
    const properties = at(stack.template.resources.get(branch.resource)?.body, 'properties');
    const [type, value] = ['type', 'value'].map((key) => branch.properties?.values[key] ?? undefined);
    const written =
      branch.isMember || asCall(properties, stack.template.version)
        ? (steps: Picks): ShapeEstimate => inValue(value, steps)
        : (steps: Picks): ShapeEstimate => this.data(stack, at(properties, 'value'), steps);

    if (type === undefined) return written(picks);
    if (type === 'comma_delimited_list') return inLayout(['text'], picks);
    if (type !== 'json') return type instanceof Unknown ? UNKNOWN : inValue('text', picks);
    // This type only accepts a map. It does not parse text.
    return picks.length === 0 ? { shape: 'map', isAlwaysThere: true } : written(picks);
  }
}

/** As `Fn::Select` picks: digits are a position in a list, and a negative one counts from its end. */
function itemOf<Item extends Value>(collection: Item, pick: string | number): Item | undefined {
  if (isValueList(collection))
    return /^-?\d+$/.test(String(pick)) ? (collection.at(Number(pick)) as Item) : undefined;
  const isKey = isCollection(collection) && Object.hasOwn(collection, pick);
  return isKey ? (collection as Record<string, Item>)[pick] : undefined;
}

/** A value that the present parameters give. Other values are taken to be of the same shape, but may lack items. */
function inValue(value: Value | undefined, picks: Picks): ShapeEstimate {
  const [pick, ...rest] = picks;
  // Empty text is what a path gives for an absent item, which says nothing of the item's shape.
  if (value === undefined || value === '') return UNKNOWN;
  if (picks.length === 0) return { shape: shapeOf(value), isAlwaysThere: true };
  if (!isCollection(value)) return UNKNOWN;
  const items = pick === undefined ? Object.values(value) : [itemOf(value, pick)];
  return anyOf(items.map((item) => inValue(item, rest)));
}

function inLayout(layout: Data | undefined, picks: Picks): ShapeEstimate {
  const item = picks.reduce<Data | undefined>(
    (within, pick) => (isList(within) ? within[0] : (at(within, pick ?? '*') ?? at(within, '*'))),
    layout,
  );
  return { shape: item === undefined ? undefined : shapeOf(item), isAlwaysThere: picks.length === 0 };
}

/** What is known of a value that is one of several, or none of them. */
function anyOf(probes: readonly ShapeEstimate[]): ShapeEstimate {
  const [shape, ...others] = new Set(probes.map((one) => one.shape));
  return { shape: others.length === 0 ? shape : undefined, isAlwaysThere: false };
}

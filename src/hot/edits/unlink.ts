import { mustBeSet, propertySchema } from '../catalog';
import { kindOf, type SlotValue, slotValuesOf, trafficLimit, withMembers } from '../kinds';
import { asCall, type Draft, type ResourceDefinition, type Template } from '../model';
import { at, children, type Data, isList, type Path, samePath, startsWith } from '../syntax';

/** How a mention of something can be taken out of a template. */
export interface Removal {
  /** What goes: the mention, or the list item or output that means nothing without it. */
  readonly path: Path;
  /** Collections shallower than this stay, even if they are left empty. */
  readonly floor: number;
  /** Heat requires the property, so the resource is incomplete without it. */
  readonly required: boolean;
}

/** How to remove the value at a path. Undefined if that would change a function's result or open up traffic. */
export function removalOf(template: Template, path: Path): Removal | undefined {
  if (path[0] === 'parameter_groups') return groupRemoval(template, path);
  if (path[0] === 'conditions' || decidesExistence(template, path)) return undefined;
  const floor = floorOf(template, path);
  if (floor === undefined || floor > path.length) return undefined;
  if (path[0] === 'outputs' && path[2] === 'value') {
    return path.length === 3
      ? { path: path.slice(0, 2), floor: 1, required: false }
      : { path, floor: Math.max(floor, 4), required: false };
  }

  const definition = definitionAround(template, path);
  if (!definition) return { path, floor, required: false };

  const base = definition.path.length + 1;
  const limit = trafficLimitAt(template, path);
  if (limit === 'stays') return undefined;
  if (limit === 'rule') return { path: path.slice(0, base + 2), floor: base + 1, required: false };
  const isRequired = (depth: number): boolean =>
    typeof path[depth] === 'string' &&
    mustBeSet(propertySchema(definition.type, path.slice(base, depth))?.fields, path[depth]);
  const fillsSlot = slotValuesOf(template, definition).some((slotValue) => samePath(slotValue.path, path));
  const inItem = typeof path.at(-2) === 'number' && path.length - 1 >= floor;
  if (inItem && (fillsSlot || isRequired(path.length - 1)))
    return { path: path.slice(0, -1), floor: floorFor(base, floor, isRequired), required: false };

  if (path.length === base + 1) {
    // A router interface requires neither its subnet nor its port, but one of them.
    const isChoice = fillsSlot && kindOf(definition.type).exclusive !== undefined;
    return { path, floor, required: isRequired(base) || isChoice };
  }
  const gone = isRequired(path.length - 1) ? path.slice(0, -1) : path;
  return {
    path: gone,
    floor: floorFor(base, floor, isRequired),
    required: gone.length === base + 1 && isRequired(base),
  };
}

/** Whether taking out the value at a path would let more traffic through. */
export function opensTraffic(template: Template, path: Path): boolean {
  return trafficLimitAt(template, path) === 'stays';
}

function trafficLimitAt(template: Template, path: Path): ReturnType<typeof trafficLimit> {
  const definition = definitionAround(template, path);
  if (!definition) return undefined;
  return trafficLimit(
    definition.type,
    at(definition.body, 'properties'),
    path.slice(definition.path.length + 1),
  );
}

/** The resource, or the innermost member definition in it, whose properties hold a path. */
export function definitionAround(template: Template, path: Path): ResourceDefinition | undefined {
  const resource = path[0] === 'resources' ? template.resources.get(String(path[1])) : undefined;
  return (
    resource &&
    withMembers(resource).findLast((candidate) => startsWith(path, [...candidate.path, 'properties']))
  );
}

/** The removal of a reference, followed by those of its slot's details. `going` lists all references that go. */
export function withItsDetails(
  template: Template,
  path: Path,
  removal: Removal,
  going: readonly Path[],
): Removal[] {
  const slotValues = slotValuesAround(template, path);
  const details = detailsOf(
    template,
    slotValues.find((slotValue) => samePath(slotValue.path, path)),
  );
  // An entry of a server's `networks` stays while it still says where to plug in.
  const holdsAnotherCable = slotValues.some(
    (other) =>
      ['network', 'subnet', 'port'].includes(other.slot.holds) &&
      startsWith(other.path, removal.path) &&
      ![...going, ...details].some((gone) => startsWith(other.path, gone)),
  );
  return [
    holdsAnotherCable ? { ...removal, path } : removal,
    ...details.map((detail) => ({ path: detail, floor: removal.floor, required: false })),
  ];
}

/** The filled slots of the resource that a path is in. */
export function slotValuesAround(template: Template, path: Path): SlotValue[] {
  const resource = template.resources.get(String(path[1]));
  return resource ? withMembers(resource).flatMap((definition) => slotValuesOf(template, definition)) : [];
}

/** The values beside a slot that mean nothing without it, such as a fixed address on its network. */
export function detailsOf({ data }: Template, slotValue: SlotValue | undefined): Path[] {
  return (slotValue?.slot.details ?? [])
    .map((key) => [...(slotValue?.path.slice(0, -1) ?? []), key])
    .filter((path) => at(data, ...path) !== undefined);
}

/** Whether removing a value could make Heat create or delete the resource. A bare condition name may be removed. */
function decidesExistence({ data }: Template, path: Path): boolean {
  if (path[2] === 'condition') return path.length > 3 || typeof at(data, ...path) !== 'string';
  return path[2] === 'external_id' || path[2] === 'deletion_policy';
}

/** Removes a parameter from its parameter group, and the group too if that leaves it empty. */
export function groupRemoval({ data }: Template, path: Path): Removal {
  const isLast = children(at(data, ...path.slice(0, 3))).length === 1;
  return { path: isLast ? path.slice(0, 2) : path, floor: 1, required: false };
}

/** The depth at which pruning stops, so that a required list or map stays even when it is empty. */
function floorFor(base: number, floor: number, isRequired: (depth: number) => boolean): number {
  return isRequired(base) ? Math.max(floor, base + 2) : floor;
}

/** Takes out each removal, once, and in an order that keeps the other paths true. */
export function applyRemovals(draft: Draft, removals: readonly Removal[]): void {
  const outermost = removals.filter(
    ({ path }, index) =>
      !removals.some(
        (other, position) =>
          startsWith(path, other.path) && (other.path.length < path.length || position < index),
      ),
  );
  const { data } = draft.template;
  for (const { path, floor } of outermost.toSorted((a, b) => removalOrder(data, a, b)))
    draft.removeAndPrune(path, floor);
}

/** Later list items go first, so that indexes hold. Keys go as written, so that anchors precede their aliases. */
function removalOrder(data: Data, a: Removal, b: Removal): number {
  const depth = a.path.findIndex((step, index) => step !== b.path[index]);
  const [first, second] = [a.path[depth], b.path[depth]];
  if (typeof first === 'number' && typeof second === 'number') return second - first;
  const keys = children(at(data, ...a.path.slice(0, depth))).map(([key]) => key);
  return keys.indexOf(String(first)) - keys.indexOf(String(second));
}

/** The shortest path that may be removed, going no further up than the nearest branch of an `if` or `list_concat`. */
function floorOf(template: Template, path: Path): number | undefined {
  let floor = 3;
  for (let depth = 3; depth < path.length; depth++) {
    const call = asCall(at(template.data, ...path.slice(0, depth)), template.version);
    if (!call) continue;
    const choosesParts = (call.name === 'if' && path[depth + 1] !== 0) || call.name.startsWith('list_concat');
    if (!choosesParts || !isList(call.args)) return undefined;
    floor = depth + 3;
  }
  return floor;
}

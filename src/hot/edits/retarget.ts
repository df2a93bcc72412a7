/** Moves the end of a wire by changing nothing but the names that cause it. */
import { allNodes, type Graph, type GraphEdge, type GraphNode } from '../graph';
import {
  addressesBeside,
  CONFIG_ROLES,
  expectFitsSlot,
  finishWire,
  kindOf,
  networkOf,
  type Role,
  resourceOf,
  type SlotValue,
  setReference,
  subnetsOn,
  type WireEnd,
} from '../kinds';
import {
  type Draft,
  displayPath,
  EditRefused,
  type Reference,
  referencesFrom,
  type Template,
} from '../model';
import { at, children, type Path, samePath, startsWith } from '../syntax';
import { type Endpoint, resolve } from './connect';
import { definitionAround, slotValuesAround } from './unlink';

/** One of the places that cause a wire. */
interface Cause {
  readonly path: Path;
  /** The role of what is referred to. A wire to a network also stands for references to its subnets. */
  readonly role: Role;
  readonly type: string | undefined;
  readonly slotValue: SlotValue | undefined;
  readonly reference: Reference | undefined;
}

/** What the wire's names could be changed to: the new end, or each of its subnets if the wire needs a subnet. */
export function retargetChoices(
  template: Template,
  graph: Graph,
  edge: GraphEdge,
  end: Endpoint,
): Endpoint[] {
  const causes = causesOf(template, graph, edge);
  const needsSubnet =
    edge.kind !== 'depends' &&
    withoutAddresses(template, causes).some(
      ({ role, reference }) => role === 'subnet' && reference?.via !== 'depends_on',
    );
  const value = 'resource' in end ? { get_resource: end.resource } : end.value;
  const subnets = needsSubnet ? subnetsOn(template, value) : [];
  return subnets.length > 0 ? subnets.map(({ name }) => ({ resource: name })) : [end];
}

/** Returns the label, or nothing if the new end is another kind of thing, for which another name is not enough. */
export function retarget(draft: Draft, graph: Graph, edge: GraphEdge, end: Endpoint): string | undefined {
  const before = draft.template;
  const target = resolve(draft, end);
  const all = causesOf(before, graph, edge);
  // The first mention of a subnet can name the new subnet. `finishWire` deals with the other addresses.
  const kept = withoutAddresses(before, all);
  const subnet = all.find(
    ({ role, slotValue }) => role === 'subnet' && slotValue && target.role === 'subnet',
  );
  const causes = all.filter((cause) => cause === subnet || kept.includes(cause));
  const swaps = causes.map((cause) => ({
    cause,
    to: edge.kind === 'depends' ? target : counterpart(draft, cause, target),
  }));
  const main =
    swaps.find(({ cause, to }) => to === target && cause.slotValue) ?? swaps.find(({ to }) => to === target);
  const isWait = (cause: Cause): boolean => cause.reference?.via === 'depends_on';
  if (!main || (edge.kind !== 'depends' && swaps.some(({ cause, to }) => !to && !isWait(cause))))
    return undefined;
  if (edge.kind !== 'depends' && isWait(main.cause)) return undefined;

  const phrases: string[] = [];
  // From the last, so that a wait which is removed from a list does not shift the ones still to come.
  for (const { cause, to } of swaps.toReversed()) {
    if (isWait(cause)) phrases.push(...swapWait(draft, cause, to, edge));
    else if (to) swapName(draft, cause, to);
  }
  const sideEffects = draft.noteSideEffects(phrases) + finishWire(draft, before);
  return `Changes ${displayPath(main.cause.path)} to ${target.name}${sideEffects}`;
}

function causesOf(template: Template, graph: Graph, edge: GraphEdge): Cause[] {
  const old: GraphNode | undefined = allNodes(graph).find(({ id }) => id === edge.to);
  return edge.paths.map((path) => {
    const slotValue = slotValuesAround(template, path).findLast((other) => samePath(other.path, path));
    const reference = referencesFrom(template, 'resources', String(path[1])).find(
      (other) => other.to === 'resources' && samePath(other.path, path),
    );
    const type = template.resources.get(reference?.name ?? '')?.type;
    const role = type === undefined ? (slotValue?.slot.holds ?? old?.role ?? 'other') : kindOf(type).role;
    return { path, role, type, slotValue, reference };
  });
}

/** Leaves out the causes that only choose an address on a network that another cause refers to. */
function withoutAddresses(template: Template, causes: readonly Cause[]): Cause[] {
  const addresses = causes.flatMap(({ slotValue }) =>
    slotValue ? addressesBeside(template, slotValue) : [],
  );
  return causes.filter(({ path }) => !addresses.some((address) => startsWith(path, address)));
}

/** What a cause has to name when its wire ends at the target. */
function counterpart(draft: Draft, cause: Cause, target: WireEnd): WireEnd | undefined {
  if (isAlike(cause, target)) return target;
  const { template } = draft;
  if (cause.role === 'network' && target.role === 'subnet') {
    const value = networkOf(template, target.value);
    const made = resourceOf(template, value);
    return value === undefined
      ? undefined
      : resolve(draft, made ? { resource: made.name } : { role: 'network', value });
  }
  const [subnet] = cause.role === 'subnet' ? subnetsOn(template, target.value) : [];
  return subnet && resolve(draft, { resource: subnet.name });
}

function isAlike({ role, type, slotValue, reference }: Cause, target: WireEnd): boolean {
  // An attribute is only sure to exist on the same type.
  if (reference?.via === 'get_attr')
    return target.resource !== undefined && (type === undefined || target.resource.type === type);
  if (slotValue) {
    const { holds } = slotValue.slot;
    const takesAnyConfig = holds === 'config' && slotValue.slot.path.at(0) !== 'config';
    if (takesAnyConfig ? CONFIG_ROLES.includes(target.role) : target.role === holds) return true;
    return type !== undefined && target.resource?.type === type;
  }
  if (reference && type === undefined) return target.resource !== undefined;
  return role === 'other' ? target.resource?.type === type : target.role === role;
}

function swapName(draft: Draft, { path, slotValue, reference }: Cause, target: WireEnd): void {
  if (slotValue)
    expectFitsSlot(draft, kindOf(definitionAround(draft.template, path)?.type).role, slotValue.slot, target);
  if (reference?.via === 'get_attr') draft.set(reference.namePath, target.name);
  else setReference(draft, path, target.value);
}

/** Moves a `depends_on` entry to the new end. Removes it if that is no resource, or is listed already. */
function swapWait(
  draft: Draft,
  { path, reference }: Cause,
  target: WireEnd | undefined,
  edge: GraphEdge,
): string[] {
  if (!target?.resource && edge.kind === 'depends')
    throw new EditRefused(`${displayPath(path)} needs a resource of this template.`, path);
  const listed = children(at(draft.template.data, ...path.slice(0, 3))).map(([, name]) => name);
  if (target?.resource && !listed.includes(target.name)) {
    draft.set(path, target.name);
    return [];
  }
  draft.removeAndPrune(path, 3);
  return [`drops the wait of ${path[1]} for ${reference?.name}`];
}

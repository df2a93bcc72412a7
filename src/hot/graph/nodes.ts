import { type Evaluator, entryOf, resourceWithId } from '../evaluate';
import {
  type Chip,
  chipFor,
  Facts,
  kindFor,
  kindOf,
  memberOf,
  type Role,
  type SlotValue,
  saysExternal,
  typeLabel,
} from '../kinds';
import { asCall, parameterNamedBy, type Resource, type ResourceDefinition } from '../model';
import type { Stack } from '../stack';
import { fileOf, innermost } from '../stack';
import { at, children, type Data, type Path } from '../syntax';
import { type GraphNode, resourceId, standInId, stubId } from './graph';
import { contentChips, holdsServers } from './insides';

export function resourceNode(stack: Stack, resource: Resource): GraphNode {
  const node = writtenNode(stack.evaluator, resource);
  const branch = stack.resource(resource.name);
  const inner = branch && innermost(branch);
  const file = inner && fileOf(inner);
  if (!inner || file === undefined) return node;
  // A custom type is known to be a nested template only once the registry has mapped it.
  const mapped = (role: Role): Role => (role === 'other' ? 'nested' : role);
  return {
    ...node,
    file,
    role: inner.isMember ? node.role : mapped(node.role),
    memberRole: node.memberRole && mapped(node.memberRole),
    layoutRow: node.layoutRow ?? (holdsServers(inner) ? 'host' : undefined),
    // A computed name whose value is unknown is left out, since it would say nothing.
    chips: [...node.chips.filter(({ tone }) => tone !== 'unknown'), ...contentChips(inner)],
  };
}

function writtenNode(evaluator: Evaluator, resource: Resource): GraphNode {
  const kind = kindOf(resource.type);
  const member = memberOf(resource);
  const memberName = member && new Facts(evaluator, member).chip('name');
  const chips = [
    conditionChip(resource),
    ...chipsOf(evaluator, resource),
    memberName,
    ...(member ? chipsOf(evaluator, member) : []),
  ];
  return {
    id: resourceId(resource.name),
    nature: 'resource',
    role: kind.role,
    shape: kind.shape,
    layoutRow: kind.role === 'network' && saysExternal(resource.body) ? 'external' : kind.layoutRow,
    name: resource.name,
    subtitle: member ? `${kind.label} of ${typeLabel(member.type)}` : subtitleOf(evaluator, resource),
    type: resource.type,
    chips: chips.filter((chip) => chip !== undefined),
    count: kind.count?.(new Facts(evaluator, resource)),
    memberRole: member && kindOf(member.type).role,
    enabled: evaluator.isEnabled(resource.name),
    subnets: [],
    hue: undefined,
  };
}

/** The type, and the name that the thing will have in the cloud if that is known and is another. */
function subtitleOf(evaluator: Evaluator, resource: Resource): string {
  const name = new Facts(evaluator, resource).knownText('name');
  const label = typeLabel(resource.type);
  return name === undefined || name === resource.name ? label : `${label} · ${name}`;
}

function chipsOf(evaluator: Evaluator, definition: ResourceDefinition): (Chip | undefined)[] {
  return kindOf(definition.type).chips?.(new Facts(evaluator, definition), definition) ?? [];
}

function conditionChip({ body }: Resource): Chip | undefined {
  const condition = at(body, 'condition');
  if (condition === undefined) return undefined;
  const text = typeof condition === 'string' ? `if ${condition}` : 'conditional';
  return { text, tone: 'plain', detail: 'Only created when its condition is true' };
}

/**
 * The roles that get a stand-in: templates commonly take them from outside, and would look disconnected without them.
 */
const STAND_IN_ROLES: readonly Role[] = ['network', 'subnet', 'port', 'floating-ip', 'router', 'server'];

const REPEATED: Chip = { text: 'repeat(…)', tone: 'unknown', detail: 'computed by repeat' };

/** The stand-in for a parameter or literal in a slot, if that is something to draw. */
export function standInNode(stack: Stack, filling: SlotValue): GraphNode | undefined {
  const { template, evaluator } = stack;
  const { slot, path, forEach } = filling;
  // Inside a `repeat`, a key of its `for_each` stands for each item of a list.
  const list = typeof filling.value === 'string' ? at(forEach, filling.value) : undefined;
  const value = list ?? filling.value;
  const chip = chipFor(evaluator, value) ?? (list === undefined ? undefined : REPEATED);
  // A stand-in is named by its literal, so a secret one gets none.
  if (typeof value === 'string' && evaluator.secrets.isAt(path)) return undefined;
  if (!chip || !STAND_IN_ROLES.includes(slot.holds)) return undefined;

  const parameter = parameterNamedBy(template, value);
  const passed = parameter === undefined ? undefined : passedThing(stack, parameter);
  const kind = kindFor(slot.holds);
  const origin = {
    plain: 'existing',
    parameter: 'from a parameter',
    unknown: asCall(value, template.version) ? 'computed' : 'not known yet',
  }[chip.tone];
  return {
    id: standInId(slot.holds, parameter === undefined ? value : { get_param: parameter }),
    nature: 'stand-in',
    role: slot.holds,
    shape: slot.holds === 'network' || slot.holds === 'subnet' ? 'bar' : 'pill',
    layoutRow: slot.holds === 'floating-ip' ? 'address' : kind.layoutRow,
    name: passed?.name ?? chip.text,
    subtitle: passed?.subtitle ?? origin,
    chips: [{ ...chip, detail: `${kind.label}, ${origin}: ${chip.detail ?? chip.text}` }],
    enabled: true,
    subnets: [],
    path,
    // A list, or a name that differs from member to member, cannot be written anywhere else.
    value: list === undefined && !usesIndex(value) ? value : undefined,
  };
}

/** Inside a nested template, what its caller passes goes by the name that it has outside. */
function passedThing(stack: Stack, parameter: string): Pick<GraphNode, 'name' | 'subtitle'> | undefined {
  const { caller, nesting, secrets } = stack;
  const value = caller && !secrets.hasParameter(parameter) ? entryOf(nesting.given, parameter) : undefined;
  const name =
    resourceWithId(value)?.at(-1) ?? (typeof value === 'string' && value !== '' ? value : undefined);
  return name === undefined ? undefined : { name, subtitle: `passed as $${parameter}` };
}

function usesIndex(value: Data): boolean {
  return typeof value === 'string'
    ? value.includes('%index%')
    : children(value).some(([, child]) => usesIndex(child));
}

export function stubNode(name: string, path: Path): GraphNode {
  return {
    id: stubId(name),
    nature: 'stub',
    role: 'other',
    shape: 'pill',
    layoutRow: undefined,
    name,
    subtitle: 'not in this template',
    chips: [],
    enabled: true,
    subnets: [],
    path,
  };
}

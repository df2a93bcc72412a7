/** What a card tells of the nested template behind it. */

import {
  type Chip,
  kindOf,
  nounFor,
  type Role,
  type Slot,
  type SlotValue,
  slotsFedByParameters,
  slotsOf,
  slotValuesFor,
  slotValuesOf,
  withMembers,
} from '../kinds';
import type { Resource, ResourceDefinition } from '../model';
import type { Stack, StackTree } from '../stack';
import { innermost, type ResourceInstance, stackKey } from '../stack';
import { counted } from '../words';

/** How many resources of each role there are. NaN where a count is not known. */
type Tally = ReadonlyMap<Role, number>;

interface Insides {
  readonly tally: Tally;
  /** The parameters that end up naming a network, subnet or port. */
  readonly slots: readonly Slot[];
}

const NOTHING: Insides = { tally: new Map(), slots: [] };

/** In the order in which a card lists them. Everything else is counted together. */
const LISTED: readonly Role[] = [
  'server',
  'network',
  'router',
  'load-balancer',
  'port',
  'floating-ip',
  'volume',
  'subnet',
  'security-group',
  'pool-member',
  'deployment',
  'config',
  'nested',
];

const COUNTS_AS: Partial<Record<Role, Role>> = { 'cloud-config': 'config', multipart: 'config' };

/** What looking into a nested stack is charged for each of its resources. */
const COST_PER_RESOURCE = 2000;

/** What is in a nested template, or in each member of a group of them, however deep: "2 servers", "volume". */
export function contentChips(branch: ResourceInstance): Chip[] {
  const { tally } = insidesOf(branch);
  const chips = [...LISTED, 'other' as const].flatMap((role): Chip[] => {
    const count = tally.get(role) ?? 0;
    const noun = role !== 'other' ? nounFor(role) : tally.size > 1 ? 'other resource' : 'resource';
    if (Number.isNaN(count)) return [{ text: `${noun}s`, tone: 'unknown' }];
    return count === 0 ? [] : [{ text: count === 1 ? noun : counted(count, noun), tone: 'plain' }];
  });
  const detail = `${branch.isMember ? 'Each member holds' : 'It holds'}: ${chips.map(({ text }) => text).join(', ')}`;
  return chips.map((chip) => ({ ...chip, detail }));
}

export function holdsServers(branch: ResourceInstance): boolean {
  return insidesOf(branch).tally.has('server');
}

/** What fills a resource's own slots and its members', and the parameters that its nested template uses as such. */
export function allFillings(stack: Stack, resource: Resource): SlotValue[] {
  const { template } = stack;
  const definitions = withMembers(resource);
  const last = definitions.at(-1) ?? resource;
  const slots = passedSlots(stack, resource, last);
  return [
    ...definitions.flatMap((definition) => slotValuesOf(template, definition)),
    ...(slots.length > 0 ? slotValuesFor(template, last, slots) : []),
  ];
}

/** The parameters of the nested template behind a resource that name a network, subnet or port. */
export function passedSlots(
  stack: Stack,
  resource: Resource,
  definition: ResourceDefinition,
): readonly Slot[] {
  const branch = slotsOf(definition.type).length === 0 ? stack.resource(resource.name) : undefined;
  return branch ? insidesOf(innermost(branch)).slots : [];
}

const known = new WeakMap<StackTree, Map<string, Insides>>();

function insidesOf({ nested }: ResourceInstance): Insides {
  const stack = nested?.stack;
  if (!stack || stack.secrets.isOutside) return NOTHING;
  const ofTree = known.get(stack.tree) ?? new Map<string, Insides>();
  known.set(stack.tree, ofTree);
  const key = stackKey(stack);
  let insides = ofTree.get(key);
  if (!insides) {
    const isAffordable = stack.tree.budget.affords(stack.template.resources.size * COST_PER_RESOURCE);
    insides = isAffordable ? { tally: sum(stack.resources().map(tallyOf)), slots: slotsIn(stack) } : NOTHING;
    ofTree.set(key, insides);
  }
  return insides;
}

function tallyOf(branch: ResourceInstance): Tally {
  const { members, nested, implementation, isCreated } = branch;
  if (isCreated === false || (implementation.kind === 'builtin' && implementation.schema.inert))
    return NOTHING.tally;
  if (nested)
    return nested.stack && !nested.stack.secrets.isOutside
      ? insidesOf(branch).tally
      : new Map([['nested', 1]]);
  if (members) {
    const typical = members.typical();
    if (!typical) return sum(members.samples.map(tallyOf));
    const times = (branch.hasSecretSize ? undefined : members.count) ?? Number.NaN;
    return times === 0 ? NOTHING.tally : new Map([...tallyOf(typical)].map(([role, n]) => [role, n * times]));
  }
  const { role } = kindOf(branch.builtinType);
  return new Map([[COUNTS_AS[role] ?? (LISTED.includes(role) ? role : 'other'), 1]]);
}

function sum(tallies: readonly Tally[]): Tally {
  const total = new Map<Role, number>();
  for (const [role, count] of tallies.flatMap((tally) => [...tally]))
    total.set(role, (total.get(role) ?? 0) + count);
  return total;
}

const NETWORKING: readonly Role[] = ['network', 'subnet', 'port'];

function slotsIn(stack: Stack): Slot[] {
  const { template, evaluator } = stack;
  const slots = new Map<string, Slot>();
  for (const resource of template.resources.values()) {
    const branch = stack.resource(resource.name);
    if (!branch || branch.isCreated === false) continue;
    const written = withMembers(resource).at(-1) ?? resource;
    const definition = { ...written, type: innermost(branch).builtinType ?? written.type };
    const own = [...slotsOf(definition.type), ...passedSlots(stack, resource, definition)];
    const networking = own.filter(({ holds }) => NETWORKING.includes(holds));
    for (const { slot, guards } of slotsFedByParameters(template, definition, networking)) {
      const key = JSON.stringify(slot.path);
      if (evaluator.isTaken(guards) && !slots.has(key)) slots.set(key, slot);
    }
  }
  return [...slots.values()];
}

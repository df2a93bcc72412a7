import type { Evaluator } from '../evaluate';
import {
  type Chip,
  chipFor,
  Facts,
  type Filling,
  kindFor,
  kindOf,
  memberOf,
  type Role,
  typeLabel,
} from '../kinds';
import { asCall, type Definition, parameterNamedBy, type Resource } from '../model';
import { at, type Path } from '../syntax';
import { type GraphNode, resourceId, standInId, stubId } from './graph';

export function resourceNode(evaluator: Evaluator, resource: Resource): GraphNode {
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
    tier: kind.tier,
    name: resource.name,
    subtitle: member ? `${kind.label} of ${typeLabel(member.type)}` : typeLabel(resource.type),
    type: resource.type,
    chips: chips.filter((chip) => chip !== undefined),
    count: kind.count?.(new Facts(evaluator, resource)),
    memberRole: member && kindOf(member.type).role,
    enabled: evaluator.isEnabled(resource.name),
    subnets: [],
  };
}

function chipsOf(evaluator: Evaluator, definition: Definition): (Chip | undefined)[] {
  return kindOf(definition.type).chips?.(new Facts(evaluator, definition), definition) ?? [];
}

function conditionChip({ body }: Resource): Chip | undefined {
  const condition = at(body, 'condition');
  if (condition === undefined) return undefined;
  const text = typeof condition === 'string' ? `if ${condition}` : 'conditional';
  return { text, tone: 'plain', detail: 'Only created when its condition is true' };
}

/** What a template commonly takes from outside, and would look disconnected without. */
const STAND_IN_ROLES: readonly Role[] = ['network', 'subnet', 'port', 'floating-ip', 'router', 'server'];

/** The stand-in for a parameter or literal in a slot, if that is something to draw. */
export function standInNode(evaluator: Evaluator, { slot, value, path }: Filling): GraphNode | undefined {
  const { template } = evaluator;
  const chip = chipFor(evaluator, value);
  if (!chip || !STAND_IN_ROLES.includes(slot.holds)) return undefined;

  const parameter = parameterNamedBy(template, value);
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
    tier: slot.holds === 'floating-ip' ? 'address' : kind.tier,
    name: chip.text,
    subtitle: origin,
    chips: [{ ...chip, detail: `${kind.label}, ${origin}: ${chip.detail ?? chip.text}` }],
    enabled: true,
    subnets: [],
    path,
    value,
  };
}

export function stubNode(name: string, path: Path): GraphNode {
  return {
    id: stubId(name),
    nature: 'stub',
    role: 'other',
    shape: 'pill',
    tier: undefined,
    name,
    subtitle: 'not in this template',
    chips: [],
    enabled: true,
    subnets: [],
    path,
  };
}

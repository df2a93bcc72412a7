/** Writes one rule of a security group, in whichever files that takes. */
import { snakeCase, typeFor } from '../../kinds';
import { Draft, EditRefused } from '../../model';
import { groupAround, type ResourceInstance, type Stack } from '../../stack';
import { at, type Data, type DataMap } from '../../syntax';
import { hasPorts, type PortRange } from '../../traffic';
import {
  attributePassageOf,
  otherCallerOf,
  type Passage,
  passageOf,
  type StackEdit,
} from '../pass-between-files';
import { firstThatWorks, type StackDraft } from '../stack-draft';

export type RuleRemote =
  | { readonly kind: 'range'; readonly cidr: string }
  | { readonly kind: 'group' | 'subnet'; readonly resource: ResourceInstance };

export interface NewRule {
  readonly group: ResourceInstance;
  readonly direction: 'ingress' | 'egress';
  readonly version: 4 | 6;
  readonly ports: PortRange;
  readonly remote: RuleRemote;
}

/**
 * An entry in the group's `rules` is the plainest. A separate rule in the root is the way out of a cycle, and leaves
 * alone the other resources that are made from the group's file.
 */
export function writeRule(draft: StackDraft, rule: NewRule): void {
  const ways = [() => draft.apply(asEntry(rule)), () => draft.apply(asResource(draft.top, rule))];
  firstThatWorks(...(isShared(rule.group.stack) ? ways.reverse() : ways));
}

function isShared({ caller }: Stack): boolean {
  return caller !== undefined && (otherCallerOf(caller) !== undefined || isShared(caller.stack));
}

function idIn(target: Stack, { stack, name }: ResourceInstance): Passage {
  return passageOf(stack, { resource: name }, name, target);
}

function remoteIn(target: Stack, remote: RuleRemote): Passage {
  if (remote.kind === 'range') return { value: remote.cidr, edits: [] };
  return remote.kind === 'group'
    ? idIn(target, remote.resource)
    : attributePassageOf(remote.resource, 'cidr', target);
}

function commonFields({ direction, version, ports: { protocol, min, max } }: NewRule): DataMap {
  return {
    ...(direction === 'egress' && { direction }),
    ...(version === 6 && { ethertype: 'IPv6' }),
    ...(protocol !== null && { protocol }),
    ...(min !== null && { port_range_min: min }),
    ...(max !== null && hasPorts(protocol) && { port_range_max: max }),
  };
}

function asEntry(rule: NewRule): StackEdit[] {
  const { group, remote } = rule;
  if (!Object.hasOwn(group.fields ?? {}, 'rules'))
    throw new EditRefused(`${group.name} has no list of rules.`);
  const isOwn = remote.kind === 'group' && remote.resource === group;
  const { value, edits } = isOwn ? { value: null, edits: [] } : remoteIn(group.stack, remote);
  const fields: DataMap =
    remote.kind === 'group'
      ? { remote_mode: 'remote_group_id', ...(!isOwn && { remote_group_id: value }) }
      : { remote_ip_prefix: value };
  const path = [...group.sourceOf('properties'), 'rules'];
  const list =
    at(group.stack.template.data, ...path) === undefined
      ? [...group.writtenPath('properties'), 'rules']
      : path;
  return [
    ...edits,
    { stack: group.stack, write: (draft) => draft.append(list, { ...commonFields(rule), ...fields }) },
  ];
}

function asResource(top: Stack, rule: NewRule): StackEdit[] {
  const { group, remote, ports } = rule;
  if (groupAround(group))
    throw new EditRefused(`Each member has its own ${group.name}, so no single one can be named.`);
  if (ports.protocol === null) throw new EditRefused('A separate security rule needs a protocol.');
  const [own, other] = [idIn(top, group), remoteIn(top, remote)];
  const isOwn = remote.kind === 'group' && remote.resource === group;
  const properties = {
    security_group: own.value,
    ...commonFields(rule),
    [remote.kind === 'group' ? 'remote_group' : 'remote_ip_prefix']: other.value,
  };
  const condition = conditionOver([group, ...(remote.kind === 'range' ? [] : [remote.resource])]);
  const wanted = snakeCase([group.path[0], ports.protocol, ports.min ?? []].flat().join('_'));
  const name = new Draft(top.template).freeName('resources', `${wanted}_rule`);
  const body = { type: typeFor('security-rule'), ...(condition !== undefined && { condition }), properties };
  return [
    ...own.edits,
    ...(isOwn ? [] : other.edits),
    { stack: top, write: (draft) => draft.set(['resources', name], body) },
  ];
}

/** A rule in the root must not be created without the root's resources that it reads. */
function conditionOver(resources: readonly ResourceInstance[]): Data | undefined {
  const written = resources.flatMap(({ stack: { top }, path: [outermost = ''] }) =>
    [at(top.template.data, 'resources', outermost, 'condition') ?? []].flat(),
  );
  const distinct = [...new Set(written)];
  return distinct.length > 1 ? { and: distinct } : distinct[0];
}

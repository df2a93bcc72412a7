/** Gives a port a security group of its own. */
import { passedAt } from '../../flow';
import { kindOf, snakeCase, typeFor } from '../../kinds';
import { asCall, Draft, displayPath, EditRefused, parameterNamedBy } from '../../model';
import { knownValue, type NetworkModel, type Port } from '../../network';
import { groupAround, type ResourceInstance, type Stack, type StackLocation } from '../../stack';
import { at, children, type Data, isList } from '../../syntax';
import { type Device, groupsOf } from '../../traffic';
import { argumentOf, entryIn, passageOf, type StackEdit } from '../pass-between-files';
import { firstThatWorks, type StackDraft } from '../stack-draft';

const PROPERTY = 'security_groups';

/** A group without an egress entry lets everything out. This entry takes that away, and lets nothing out itself. */
const NO_EGRESS: Data = { direction: 'egress', remote_ip_prefix: '127.0.0.1/32' };

/** Returns the new group's name. The port keeps all the groups that it had, `default` included. */
export function addOwnGroup(draft: StackDraft, device: Device, port: Port): string {
  const listOf = (): StackLocation => groupListOf(holderOf(draft, device, port));
  const home = outsideGroups(listOf().stack);
  const stem = device.typicalKey.split('/')[home.nesting.owner.length] ?? device.key;
  const name = new Draft(home.template).freeName('resources', snakeCase(`${stem}_security_group`));
  const rules = letsAllOut(draft.model, port) ? [] : [NO_EGRESS];
  const body = { type: typeFor('security-group'), ...(rules.length > 0 && { properties: { rules } }) };
  draft.apply([{ stack: home, write: (each) => each.set(['resources', name], body) }]);

  const list = listOf();
  const kept = port.hasImplicitGroup && knownValue(port.portSecurity) !== false ? ['default'] : [];
  const source = outsideGroups(list.stack);
  firstThatWorks(
    () => draft.apply(appended(list, kept, source, name)),
    () => draft.apply(appendedByCaller(list, kept, source, name)),
  );
  return name;
}

/** Returns the port or server whose `security_groups` apply to a port. */
function holderOf(draft: StackDraft, device: Device, port: Port): ResourceInstance {
  const holder = port.isOutside ? undefined : draft.resourceAt(port.source);
  if (!holder || !Object.hasOwn(holder.fields ?? {}, PROPERTY))
    throw new EditRefused(`The security groups of ${device.key} are not set by this stack.`);
  const hasGivenPort =
    device.kind === 'server' && device.ports.items.some((key) => !key.startsWith(`${device.key}:`));
  if (kindOf(holder.builtinType).role === 'server' && hasGivenPort)
    throw new EditRefused(
      `${device.key} has a port, so it cannot list security groups. Give each of its networks a port.`,
    );
  return holder;
}

function letsAllOut(model: NetworkModel, port: Port): boolean {
  return groupsOf(model, port).some(({ rules }) =>
    rules.items.some(
      ({ isDefault, direction, mayNotExist }) =>
        isDefault && !mayNotExist && knownValue(direction) === 'egress',
    ),
  );
}

/** The members of a group share one security group, which is made beside the outermost group. */
function outsideGroups(stack: Stack): Stack {
  const group = groupAround(stack.caller);
  return group ? outsideGroups(group.stack) : stack;
}

/** Returns where to add a group: in a caller if that passes the list, so that other callers are not affected. */
function groupListOf(holder: ResourceInstance): StackLocation {
  const own = { stack: holder.stack, path: [...holder.sourceOf('properties'), PROPERTY] };
  return listPassedTo(own) ?? own;
}

function listPassedTo({ stack, path }: StackLocation): StackLocation | undefined {
  const { template, caller } = stack;
  const written = at(template.data, ...path);
  const call = asCall(written, template.version);
  if (call?.name === 'list_concat')
    return children(call.args)
      .map(([index]) => listPassedTo({ stack, path: [...path, call.name, index] }))
      .find(Boolean);
  const parameter = parameterNamedBy(template, written);
  if (!caller || parameter === undefined) return undefined;
  const passed = passedAt(stack, parameter);
  if (passed) return isList(at(passed.stack.template.data, ...passed.path)) ? passed : listPassedTo(passed);
  const value = stack.evaluator.parameter(parameter);
  const argument = [
    ...caller.writtenPath('properties'),
    ...(caller.nestedTemplate?.parametersPath ?? []),
    parameter,
  ];
  return isList(value) && value.length === 0 ? { stack: caller.stack, path: argument } : undefined;
}

function appended(
  { stack, path }: StackLocation,
  kept: readonly Data[],
  source: Stack,
  name: string,
): StackEdit[] {
  const { value, edits } = passageOf(source, { resource: name }, name, stack);
  const write = (draft: Draft): void => {
    const old = draft.get(path) ?? [];
    if (!isList(old)) concatenate(draft, path, old, [value]);
    else for (const item of [...(old.length === 0 ? kept : []), value]) draft.append(path, item);
  };
  return [...edits, { stack, write }];
}

/** A template that other resources use too gets an optional list, which only this caller passes. */
function appendedByCaller(
  { stack, path }: StackLocation,
  kept: readonly Data[],
  source: Stack,
  name: string,
): StackEdit[] {
  const { caller } = stack;
  if (!caller || stack === source) throw new EditRefused(`${name} cannot be added to ${displayPath(path)}.`);
  const { value, edits } = passageOf(source, { resource: name }, name, caller.stack);
  const parameter = new Draft(stack.template).freeName('parameters', 'extra_security_groups');
  const declaration = { type: 'comma_delimited_list', description: 'Further security groups', default: [] };
  return [
    ...edits,
    argumentOf(caller, parameter, [value]),
    entryIn(stack, 'parameters', parameter, declaration),
    { stack, write: (draft) => concatenate(draft, path, draft.get(path) ?? kept, { get_param: parameter }) },
  ];
}

function concatenate(draft: Draft, path: StackLocation['path'], old: Data, added: Data): void {
  const joined = { list_concat: [old, added] };
  if (!asCall(joined, draft.template.version))
    throw new EditRefused(
      `Adding to ${displayPath(path)} takes list_concat, which this template’s version lacks. Upgrade it to 2017-09-01 or later.`,
    );
  draft.set(path, joined);
}

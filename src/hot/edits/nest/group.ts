import { kindOf, ownAddresses, slotValuesOf, typeFor } from '../../kinds';
import {
  type Draft,
  displayPath,
  EditRefused,
  type Reference,
  referencesTo,
  resourceNamedBy,
  type Template,
} from '../../model';
import { at, children, type Data, type DataMap } from '../../syntax';
import type { Cut } from './cut';

const USUAL_MARK = '%index%';

/** The given resources, with those that each copy needs its own of: ports, addresses, disks, deployments and pool members. */
export function withAccessories(template: Template, names: readonly string[]): string[] {
  const links = [...template.resources.values()].flatMap((resource) =>
    slotValuesOf(template, resource).flatMap(({ slot, value }) => {
      const named = resourceNamedBy(template, value);
      return named !== undefined && template.resources.has(named) ? [{ by: resource, named, slot }] : [];
    }),
  );
  const found = new Set(names);
  for (const name of found) {
    for (const { by, named, slot } of links) {
      if (by.name === name && slot.claims) found.add(named);
      // A deployment group serves several servers, and so belongs to none of them.
      if (named === name && slot.serves && kindOf(by.type).role !== 'deployment-group') found.add(by.name);
    }
    for (const { path } of referencesTo(template, 'resources', name)) {
      const [section, reader, , property] = path;
      const isMember = template.resources.get(String(reader))?.type?.endsWith('::PoolMember');
      if (section === 'resources' && isMember && property === 'address') found.add(String(reader));
    }
  }
  return [...found];
}

/** Refuses to make a group of resources that hold something unique, such as a fixed address. */
export function expectRepeatable(cut: Cut, count: number, scales = false): void {
  if (!Number.isInteger(count) || count < 1)
    throw new EditRefused('The count must be a whole number from 1.');
  if (count === 1 && !scales) return;
  const { template, stack } = cut;
  for (const resource of cut.names.flatMap((name) => template.resources.get(name) ?? [])) {
    const claims = slotValuesOf(template, resource)
      .filter(({ slot, value }) => slot.claims && !cut.moves(resourceNamedBy(template, value)))
      .map(({ path }) => path);
    const isSet = (data: Data | undefined): boolean => stack.evaluator.value(data) !== '';
    const single = [...ownAddresses(resource), ...claims].find((path) => isSet(at(template.data, ...path)));
    if (single)
      throw new EditRefused(
        `Every member would have the same ${displayPath(single)}, and only one can. Remove it${scales ? '' : ', or start with a count of 1'}.`,
        single,
      );
    if (at(resource.body, 'external_id') !== undefined)
      throw new EditRefused(
        `${resource.name} has an external_id, so there is only one of it.`,
        resource.path,
      );
  }
}

interface Member {
  readonly type: string;
  readonly passed: Map<string, Data>;
  readonly count: number;
}

interface Group {
  readonly type: string;
  readonly properties: DataMap;
}

/** Makes the child fit to be a member, and returns the group that repeats it. */
export function asGroup(cut: Cut, child: Draft, member: Member): Group {
  const { passed, count } = member;
  const mark = freeMark(cut, [...passed.values()]);

  let index: string | undefined;
  for (const server of serversOf(cut, child)) {
    const path = ['resources', server, 'properties', 'name'];
    const name = child.get(path);
    if (!name || cut.stack.evaluator.value(at(cut.template.data, ...path)) === '') continue;
    if (typeof name === 'string') {
      const declaration = { type: 'string', description: `The name of ${server} in the cloud` };
      const parameter = child.add('parameters', `${server}_name`, declaration);
      passed.set(parameter, `${name}-${mark}`);
      child.set(path, { get_param: parameter });
      continue;
    }
    index ??= child.add('parameters', 'index', { type: 'string', description: 'Its number in the group' });
    passed.set(index, mark);
    child.set(path, { list_join: ['-', [name, { get_param: index }]] });
  }
  return resourceGroup(definitionOf(cut, child, member), count, mark);
}

/** The group would fill its index in wherever a value happens to have the usual mark. */
export function freeMark(cut: Cut, passed: readonly Data[]): string {
  return passed.some((value) => hasMark(cut.stack.evaluator.value(value))) ? '%member%' : USUAL_MARK;
}

export function resourceGroup(definition: DataMap, count: number, mark: string): Group {
  const properties = { count, ...(mark !== USUAL_MARK && { index_var: mark }), resource_def: definition };
  return { type: typeFor('group'), properties };
}

export function scalingGroup(definition: DataMap, count: number): Group {
  return {
    type: typeFor('scaling-group'),
    properties: { min_size: count, max_size: 2 * count, resource: definition },
  };
}

/** A scaling group's members come and go, so nothing can read one of them. */
export function expectUnread(reference: Reference | undefined): void {
  if (reference)
    throw new EditRefused(
      `${displayPath(reference.path)} reads ${reference.name}, and a scaling group has no lasting member to read. Move it along, or remove it.`,
      reference.path,
    );
}

/** Returns a note for the preview, if anything reads the group. */
export function firstMemberNotes(references: readonly Reference[]): string[] {
  const readers = new Set(references.map(({ path }) => path[1]));
  return readers.size > 0 ? [`${[...readers].join(', ')} will read the group’s first member.`] : [];
}

/** Its members have no index, so their servers keep the names that they have. */
export function asScalingGroup(cut: Cut, child: Draft, member: Member): Group {
  return scalingGroup(definitionOf(cut, child, member), member.count);
}

function serversOf(cut: Cut, child: Draft): string[] {
  return cut.names.filter((name) => kindOf(child.resource(name).type).role === 'server');
}

function definitionOf(cut: Cut, child: Draft, { type, passed }: Member): DataMap {
  const [server] = serversOf(cut, child);
  // With this output, the group's `refs` are its servers rather than their stacks.
  if (server !== undefined && cut.ownConditionOf(server) === undefined)
    child.set(['outputs', 'OS::stack_id'], { value: { get_resource: server } });
  return { type, ...(passed.size > 0 && { properties: Object.fromEntries(passed) }) };
}

function hasMark(data: Data | undefined): boolean {
  return typeof data === 'string'
    ? data.includes(USUAL_MARK)
    : children(data).some(([, part]) => hasMark(part));
}

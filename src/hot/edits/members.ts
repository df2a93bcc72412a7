/** Changes to the size of a group. They reach as far as its count comes from, which may be outside the template. */
import { breach, declaredConstraints, entryOf } from '../evaluate';
import { kindOf } from '../kinds';
import { asCall, type Draft, EditRefused, hasPlaceholder, parameterNamedBy, referencesTo } from '../model';
import type { ResourceInstance, Stack } from '../stack';
import { applyChanges, at, type Data, isList, type Path, parse, samePath } from '../syntax';

/** The result of resizing a group, with any changes that lie outside the template. */
export interface ResizeResult {
  readonly label: string;
  /** What the user would not see from the card: where the count went, and what else follows. */
  readonly note?: string | undefined;
  /** The count is a parameter whose value is in no file, so the new value is only tried out. */
  readonly tried?: { readonly parameter: string; readonly value: number };
  readonly environment?: { readonly path: string; readonly text: string };
}

/** `group` is a resource of the draft's template, with the values that it is shown with. */
export function resizeGroup(draft: Draft, group: ResourceInstance, count: number): ResizeResult {
  const { name, members, stack } = group;
  if (!members?.sizing) throw new EditRefused(`${name} has no count to set.`);
  const { property, least, most = Infinity } = members.sizing;
  if (!Number.isSafeInteger(count) || count < 0) throw new EditRefused('A count is a whole number, from 0.');
  if (count < least)
    throw new EditRefused(`${name} cannot have fewer members than its min_size, which is ${least}.`);
  if (count > most)
    throw new EditRefused(`${name} cannot have more members than its max_size, which is ${most}.`);

  const label = `Sets the size of ${name} to ${count}`;
  const source = group.sourceOf('properties', [property]);
  const isSet = group.properties === undefined || entryOf(group.written, property) !== undefined;
  const path = isSet ? source : [...propertiesPath(group), property];
  const written = draft.get(path);
  const parameter = samePath(path, propertiesPath(group))
    ? undefined
    : parameterNamedBy(draft.template, written);
  if (parameter !== undefined) return { label, ...setParameter(draft, stack, parameter, count) };

  const call = asCall(written, draft.template.version);
  if (call)
    throw new EditRefused(`The size of ${name} is computed by ${call.name}, so change it in the YAML.`, path);
  if (hasPlaceholder(written))
    throw new EditRefused(`The size of ${name} is ${written}. Give that a value in Parameters.`);
  draft.set(path, inStyleOf(written, count));
  return {
    label,
    note: isSet || property === 'count' ? undefined : `Added ${property}: ${count} to ${name}.`,
  };
}

/** Lists a member in `removal_policies`, and leaves the count as it is. */
export function dropMember(draft: Draft, group: ResourceInstance, member: string): ResizeResult {
  const { name, members } = group;
  if (!members || !losesChosenMembers(group))
    throw new EditRefused(`Only a ResourceGroup can lose a chosen member, and ${name} is not one.`);
  const chosen = members.named(member);
  if (!chosen || chosen.isCreated === false) throw new EditRefused(`${name} has no member ${member}.`);
  listAsRemoved(draft, [...propertiesPath(group), 'removal_policies'], member);
  return { label: `Removes member ${member} of ${name}` };
}

/** Drops a member and lowers the count, since Heat would otherwise make another in its place. */
export function removeMember(draft: Draft, group: ResourceInstance, member: string): ResizeResult {
  expectOwnCount(group);
  const { label } = dropMember(draft, group, member);
  const count = group.members?.count;
  const listed = `Listed member ${member} in removal_policies`;
  const kept = (why: string): ResizeResult => ({
    label,
    note: `${listed}, but Heat makes another in its place unless the count is lowered too. ${why}`,
  });
  if (count === undefined) return kept('It is not known yet.');
  try {
    const resized = resizeGroup(draft, group, count - 1);
    const lowered = `${listed} and lowered the count to ${count - 1}, or Heat would make another.`;
    return { ...resized, label, note: [lowered, resized.note ?? []].flat().join(' ') };
  } catch (error) {
    if (error instanceof EditRefused) return kept(error.message);
    throw error;
  }
}

/** Another group that shares the count's parameter would lose its last member, which nobody asked for. */
function expectOwnCount(group: ResourceInstance): void {
  const { stack } = group;
  const sizedBy = (branch: ResourceInstance | undefined): string | undefined => {
    const property = branch?.members?.sizing?.property;
    const source = property === undefined ? undefined : branch?.sourceOf('properties', [property]);
    return source && parameterNamedBy(stack.template, at(stack.template.data, ...source));
  };
  const parameter = sizedBy(group);
  if (parameter === undefined) return;
  const other = referencesTo(stack.template, 'parameters', parameter)
    .flatMap(({ path: [section, name] }) => (section === 'resources' ? String(name) : []))
    .find((name) => name !== group.resource && sizedBy(stack.resource(name)) === parameter);
  if (other !== undefined)
    throw new EditRefused(
      `${other} takes its size from ${parameter} too, and would lose a member as well. Give ${group.name} a count of its own first.`,
    );
}

export function losesChosenMembers({ builtinType }: ResourceInstance): boolean {
  return kindOf(builtinType).role === 'group';
}

/** The path of the group's properties. If an `if` chooses them, it leads into the branch that is taken. */
function propertiesPath(group: ResourceInstance): Path {
  const source = group.sourceOf('properties');
  return samePath(source, group.sourceOf('self')) ? [...source, 'properties'] : source;
}

/** Adds a member to a `resource_list`. If a parameter gives that list, adds a new policy beside it. */
function listAsRemoved(draft: Draft, path: Path, member: string): void {
  const policies = draft.get(path);
  const index = isList(policies)
    ? policies.findLastIndex((policy) => isList(at(policy, 'resource_list')))
    : -1;
  if (index === -1) {
    draft.append(path, { resource_list: [member] });
    return;
  }
  const list = [...path, index, 'resource_list'];
  draft.append(list, typeof draft.get([...list, 0]) === 'number' ? Number(member) : member);
}

/** Sets the count where the parameter gets its value: an environment, the default, or the tried values. */
function setParameter(draft: Draft, stack: Stack, name: string, count: number): Omit<ResizeResult, 'label'> {
  const { template } = draft;
  const path = ['parameters', name];
  const definition = template.parameters.get(name);
  if (definition === undefined)
    throw new EditRefused(`The count is the parameter ${name}, which is not declared.`);
  const isText = at(definition, 'type') === 'string';
  for (const { constraint } of declaredConstraints(definition, template.version)) {
    const must =
      constraint && breach(constraint, isText ? String(count) : count, isText ? 'string' : 'number');
    if (must) throw new EditRefused(`The count is the parameter ${name}, which must ${must}.`, path);
  }

  const { launch, environment } = stack.tree;
  const uses = referencesTo(template, 'parameters', name).filter(
    ({ namePath }) => namePath[0] !== 'parameter_groups',
  );
  const others =
    uses.length > 1
      ? ` Its ${uses.length === 2 ? 'other use follows' : `${uses.length - 1} other uses follow`}.`
      : '';
  const isPassed = entryOf(stack.nesting.given, name) !== undefined;
  if (isPassed && stack.nesting.depth > 0)
    throw new EditRefused(
      `The count is the parameter ${name}, which the template above passes in. Change it there.`,
    );
  const isTried = stack.isRoot && at(launch.parameters ?? {}, name) !== undefined;
  if (!isTried && (isPassed || environment.defaults.has(name))) {
    const edited = setInEnvironment(stack, [isPassed ? 'parameters' : 'parameter_defaults', name], count);
    return { environment: edited, note: `Set ${name} to ${count} in ${edited.path}.${others}` };
  }
  const fallback = at(definition, 'default') ?? undefined;
  // To give it a default would make a required parameter optional.
  if (isTried || fallback === undefined)
    return {
      tried: { parameter: name, value: count },
      note: `Trying ${name} = ${count}, which is not written anywhere.${others}`,
    };
  if (hasPlaceholder(fallback))
    throw new EditRefused(`The default of ${name} is ${fallback}. Give that a value in Parameters.`);
  draft.set([...path, 'default'], inStyleOf(fallback, count));
  return { note: `Set the default of the parameter ${name} to ${count}.${others}` };
}

function setInEnvironment(stack: Stack, path: Path, count: number): NonNullable<ResizeResult['environment']> {
  const setters = stack.tree.environmentFiles.filter(({ data }) => (at(data, ...path) ?? null) !== null);
  const { file = '', data } = setters.at(-1) ?? {};
  const merges = stack.tree.environmentFiles.some((each) => at(each.data, 'parameter_merge_strategies'));
  if (setters.length > 1 && merges)
    throw new EditRefused(`${path[1]} is merged from several environments, so change it in those.`);
  const parsed = parse(stack.tree.textOf(file) ?? '');
  const value = inStyleOf(at(data, ...path), count);
  const edited = parsed.ok ? applyChanges(parsed.document, [{ op: 'set', path, value }]) : undefined;
  if (!edited?.ok)
    throw new EditRefused(`${path[1]} cannot be set in ${file}. ${edited?.reason ?? ''}`.trim());
  return { path: file, text: edited.document.text };
}

function inStyleOf(former: Data | undefined, count: number): Data {
  return typeof former === 'string' ? String(count) : count;
}

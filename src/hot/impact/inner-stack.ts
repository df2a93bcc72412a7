/**
 * Some types make a stack whose resources cannot be compared, such as an OS::Heat::Stack whose template is not known.
 * Heat gives that stack its parent's files and environment, and updates it with every update, so it can change
 * although no property does.
 */
import { isTemplateType } from '../catalog';
import { MASK, Unknown, type Value } from '../evaluate';
import { type InnerStack, type UpdateEffect, updateRulesOf } from '../kinds/updates';
import { readCachedFile, resolveFile } from '../model';
import { at, children, type Data, isMap, isScalar } from '../syntax';
import type { ComparedResource } from './compared-resource';
import type { UpdateFinding } from './verdict';

const REACHES_INSIDE: UpdateEffect = { outcome: 'reaches-inside', because: 'what it holds is not compared' };

/** Whether a resource makes a separate stack that is known on both sides, so that its resources are compared. */
export function isComparedInside({ instance, previous }: ComparedResource): boolean {
  return [instance, previous?.instance].every((each) => each?.nestedTemplate?.isRemote && each.nested?.stack);
}

/** Why the stack that a resource makes may change, apart from the resource's own properties. */
export function ofInnerStack(before: ComparedResource, after: ComparedResource): UpdateFinding[] {
  const source = after.rules.innerStack?.(after.values);
  if (!source || isComparedInside(after)) return [];
  const { differs } = after.side.comparer;
  const inputs = new StackInputs(after, source);
  const [old, now] = [before.home.stack, after.home.stack];
  const [oldEnvironment, environment] = [old.tree.environment, now.tree.environment];
  // A file outside the project may be what names a missing one.
  const quote = (file: string): string =>
    [...inputs.files].some((each) => now.tree.isOutside(each) && now.tree.textOf(each) !== undefined)
      ? MASK
      : file;
  for (const file of inputs.files)
    if (now.tree.textOf(file) === undefined) after.side.noteMissingTemplate(quote(file));

  const defaults = inputs.isComplete
    ? [...inputs.parameters]
    : [...new Set([...oldEnvironment.defaults.keys(), ...environment.defaults.keys()])];
  const causes = [
    ...[...inputs.files]
      .filter((file) => old.tree.contentOf(file) !== now.tree.contentOf(file))
      .map((file) => `${file} changed`),
    ...defaults
      .filter((name) => differs(oldEnvironment.defaults.get(name), environment.defaults.get(name)))
      .map((name) => `parameter_defaults gives ${name} another value`),
    ...(differs(oldEnvironment.registry, environment.registry) ? ['resource_registry changed'] : []),
    ...Array.from(inputs.alwaysChanged, (type) => `it holds a ${type}, which any update may change`),
  ];
  return causes.map((cause) => ({ effect: REACHES_INSIDE, isSure: false, cause: [cause] }));
}

/** All that an inner stack reads from its parent's files and environment, at any depth. */
class StackInputs {
  readonly files = new Set<string>();
  readonly parameters = new Set<string>();
  /** The types in it that change even if nothing else does. */
  readonly alwaysChanged = new Set<string>();
  /** False if one of its templates cannot be read, and so may have any parameter. */
  isComplete = true;
  private readonly seen = new Set<Data>();

  constructor(
    private readonly resource: ComparedResource,
    source: InnerStack,
  ) {
    const { home, instance } = resource;
    if ('types' in source) for (const type of source.types) this.addType(type, home.file);
    else if ('text' in source) this.addTemplate(source.text, home.file);
    else {
      this.isComplete = false;
      if (typeof source.url === 'string') this.files.add(source.url);
    }
    // A template that is put together from unknown parts still names its files here.
    if (!this.isComplete)
      this.addNamesIn(at(home.template.data, ...instance.sourceOf('properties')), home.file);
    // Entries for single resources reach the inner stack too, whatever its resources are called.
    this.addMappedFiles(at(home.stack.tree.environment.registry, 'resources'));
    // This also visits the files that are added on the way.
    for (const file of this.files) {
      const text = home.stack.tree.textOf(file);
      if (isTemplateType(file) || text?.includes('heat_template_version')) this.addTemplate(text, file);
    }
  }

  private addTemplate(text: Value | undefined, path: string): void {
    const reading = typeof text === 'string' ? readCachedFile(text) : undefined;
    if (reading?.status !== 'template') {
      this.isComplete = false;
      return;
    }
    for (const name of reading.template.parameters.keys()) this.parameters.add(name);
    this.addNamesIn(reading.template.data, path);
  }

  /** Like the client, this goes by key alone, and so also finds a group's member. */
  private addNamesIn(data: Data | undefined, from: string): void {
    if (data === undefined || isScalar(data) || this.seen.has(data)) return;
    this.seen.add(data);
    for (const [key, value] of children(data)) {
      if (typeof value !== 'string') this.addNamesIn(value, from);
      else if (key === 'get_file') this.addFile(value, from);
      // A chain lists the types of its members.
      else if (key === 'type' || typeof key === 'number') this.addType(value, from, at(data, 'properties'));
    }
  }

  private addType(type: string, from: string, properties?: Data): void {
    if (isTemplateType(type)) {
      this.addFile(type, from);
      return;
    }
    const implementation = this.resource.instance.registry.resolve(type, '', from);
    if (implementation.kind === 'template') this.files.add(implementation.file);
    if (implementation.kind !== 'builtin') return;
    const values = children(properties).map(([name, value]) => [name, isMap(value) ? new Unknown() : value]);
    if (updateRulesOf(implementation.type).always?.(Object.fromEntries(values)))
      this.alwaysChanged.add(implementation.type);
  }

  private addMappedFiles(entries: Data | undefined): void {
    if (typeof entries === 'string' && isTemplateType(entries)) this.files.add(entries);
    for (const [, entry] of children(entries)) this.addMappedFiles(entry);
  }

  /** In a template that came through `get_file`, each name is already a URL that starts at the project's top. */
  private addFile(written: string, from: string): void {
    const { stack } = this.resource.home;
    const fromTop = written.replace(/^file:\/\/\//, '');
    const isSent = fromTop !== written && stack.tree.textOf(`/${fromTop}`) === undefined;
    this.files.add(isSent ? fromTop : resolveFile(from, written));
  }
}

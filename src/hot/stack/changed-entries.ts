import { groupBy, type Reference, referencesIn, type Section } from '../model';
import { at, type Data, isScalar } from '../syntax';
import { routeToId } from './attribute-routes';
import type { Stack } from './stack';

/** Some of a template's parameters, conditions, resources and outputs, by name. */
export type EntryNames = Readonly<Record<Section, Set<string>>>;

/**
 * The entries that may mean something else after an edit, or undefined if all of them may. The parser keeps the data
 * of an entry that is written as before. Such an entry is unchanged if this also holds of each thing that it names:
 *
 * - a parameter has the same definition;
 * - a condition has the same outcome;
 * - a resource has the same type and condition, and is itself unchanged if it is read with `get_attr` or if its ID
 *   comes from its definition, as a key pair's does.
 *
 * `fileReaders` are the resources that read a file which has changed.
 */
export function changedEntries(
  before: Stack,
  after: Stack,
  fileReaders: Iterable<string>,
): EntryNames | undefined {
  const [old, template] = [before.template, after.template];
  if (sharedByAllEntries(before) !== sharedByAllEntries(after)) return undefined;

  const changed = {
    parameters: differing(old.parameters, template.parameters, isSameBody),
    conditions: differing(old.conditions, template.conditions, isSameBody),
    resources: differing(old.resources, template.resources, (a, b) => isSameBody(a.body, b.body)),
    outputs: differing(old.outputs, template.outputs, isSameBody),
  };
  for (const name of [...before.siblingSeekers, ...fileReaders]) changed.resources.add(name);
  const markOwner = ({ path: [section, owner] }: Reference): void => {
    if (section === 'conditions' || section === 'resources' || section === 'outputs')
      changed[section].add(String(owner));
  };

  const references = referencesIn(template);
  // A resource's own condition may read a parameter, so parameters are followed first.
  for (const reference of references) {
    const { name, to, path } = reference;
    // A computed name may be any name. A resource in a condition is an error or not depending on who uses that.
    const isAlwaysChanged = name === undefined || (to === 'resources' && path[0] === 'conditions');
    if (isAlwaysChanged || (to === 'parameters' && changed.parameters.has(name))) markOwner(reference);
  }
  for (const reference of references) {
    const { name = '', to, via } = reference;
    if ((to !== 'resources' && via !== 'Ref') || !changed.resources.has(name)) continue;
    if (typeAndCondition(before, name) !== typeAndCondition(after, name)) markOwner(reference);
  }
  const readers = groupBy(references, ({ to, via, name }) =>
    to === 'resources' || via === 'Ref' ? name : undefined,
  );
  // This also visits the resources that are marked on the way.
  for (const name of changed.resources) {
    const found = readers.get(name) ?? [];
    const isIdWritten = found.length > 0 && (hasWrittenId(before, name) || hasWrittenId(after, name));
    for (const reference of found) if (isIdWritten || reference.via === 'get_attr') markOwner(reference);
  }
  return changed;
}

/** A scalar has no identity, and may have been spelt differently with the same value. */
function isSameBody(a: Data, b: Data): boolean {
  return a === b && !isScalar(a);
}

/** The names that were added, removed or changed. */
function differing<Item>(
  before: ReadonlyMap<string, Item>,
  after: ReadonlyMap<string, Item>,
  isSame: (a: Item, b: Item) => boolean,
): Set<string> {
  const names = new Set<string>();
  after.forEach((item, name) => {
    const old = before.get(name);
    if (old === undefined || !isSame(old, item)) names.add(name);
  });
  for (const name of before.keys()) if (!after.has(name)) names.add(name);
  return names;
}

function sharedByAllEntries(stack: Stack): string {
  const { version, data } = stack.template;
  return JSON.stringify([version.date, Object.keys(data ?? {}), stack.settleConditions()]);
}

function typeAndCondition({ template, evaluator }: Stack, name: string): string | undefined {
  const resource = template.resources.get(name);
  return resource && `${resource.type} ${evaluator.condition(at(resource.body, 'condition'))}`;
}

function hasWrittenId(stack: Stack, name: string): boolean {
  const resource = stack.resource(name);
  return resource !== undefined && routeToId(resource).via !== 'cloud';
}

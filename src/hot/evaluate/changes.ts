import { groupBy, type Reference, referencesIn, type Section } from '../model';
import { at, type Data, isScalar } from '../syntax';
import type { Stack } from './stack';

/** Some of a template's parameters, conditions, resources and outputs, by name. */
export type Entries = Readonly<Record<Section, Set<string>>>;

export function noEntries(): Entries {
  return { parameters: new Set(), conditions: new Set(), resources: new Set(), outputs: new Set() };
}

/**
 * The entries that may mean something else after an edit; undefined if any may. An entry stays the same if its
 * data is the very same object, and so is what it can see of those that it names:
 *
 * - of a parameter, the whole definition;
 * - of a condition, the outcome;
 * - of a resource, the type and the condition, or through `get_attr` everything.
 */
export function changedEntries(before: Stack, after: Stack): Entries | undefined {
  const [old, template] = [before.template, after.template];
  if (frameOf(before) !== frameOf(after)) return undefined;

  const changed = {
    parameters: differing(old.parameters, template.parameters, isSameBody),
    conditions: differing(old.conditions, template.conditions, isSameBody),
    resources: differing(old.resources, template.resources, (a, b) => isSameBody(a.body, b.body)),
    outputs: differing(old.outputs, template.outputs, isSameBody),
  };
  for (const name of before.notes.unsettled) changed.resources.add(name);
  const looksChanged = (name: string): boolean =>
    changed.resources.has(name) && outside(before, name) !== outside(after, name);

  const references = referencesIn(template);
  const markOwner = ({ path: [section, owner] }: Reference): void => {
    if (section === 'conditions' || section === 'resources' || section === 'outputs')
      changed[section].add(String(owner));
  };
  // A condition that is written in place may hang on a parameter, so these come first.
  for (const reference of references) {
    const { name, to, path } = reference;
    // Whether Heat's checks stumble over a resource in a condition depends on who uses the condition.
    const isUnsettled = name === undefined || (to === 'resources' && path[0] === 'conditions');
    if (isUnsettled || (to === 'parameters' && changed.parameters.has(name))) markOwner(reference);
  }
  for (const reference of references) {
    const { name = '', to, via } = reference;
    if ((to === 'resources' || via === 'Ref') && looksChanged(name)) markOwner(reference);
  }
  const readers = groupBy(references, ({ via, name }) => (via === 'get_attr' ? name : undefined));
  for (const name of changed.resources) readers.get(name)?.forEach(markOwner);
  return changed;
}

/** A scalar has no identity, and may be spelt anew with the same value. */
function isSameBody(a: Data, b: Data): boolean {
  return a === b && !isScalar(a);
}

/** The names that have come, gone or changed. */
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

/** What every entry can see. */
function frameOf(stack: Stack): string {
  const { version, data } = stack.template;
  return JSON.stringify([version.date, Object.keys(data ?? {}), stack.settleConditions()]);
}

/** What a resource shows to those that only name it. */
function outside({ template, evaluator }: Stack, name: string): string | undefined {
  const resource = template.resources.get(name);
  return resource && `${resource.type} ${evaluator.condition(at(resource.body, 'condition'))}`;
}

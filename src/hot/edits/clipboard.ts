import { isTemplateType, NEWEST_VERSION, VERSIONS } from '../catalog';
import {
  asCall,
  Draft,
  EditRefused,
  onlyEntry,
  read,
  readTemplate,
  referencesFrom,
  referencesIn,
  type Section,
  type Template,
} from '../model';
import {
  applyChanges,
  at,
  children,
  commentsAt,
  type Data,
  type Document,
  equal,
  excerpt,
  type PathSegment,
  parse,
  sourceAt,
} from '../syntax';
import type { Intent } from './intent';
import { rename } from './rename';
import { featureLackedBy } from './version-features';

const COPIED_SECTIONS = ['parameters', 'conditions', 'resources'] as const;

/** The resources' original YAML text, with the parameters and conditions that they need. */
export function copyResources(document: Document, template: Template, names: readonly string[]): string {
  const wanted = { parameters: new Set<string>(), conditions: new Set<string>(), resources: new Set(names) };
  // A `for` loop over a Set also visits what is added on the way, so this follows chains of conditions.
  for (const section of ['resources', 'conditions'] as const) {
    for (const owner of wanted[section]) {
      for (const { to, name } of referencesFrom(template, section, owner))
        if (to !== 'resources' && name !== undefined) wanted[to].add(name);
    }
  }
  const inOrder = (section: (typeof COPIED_SECTIONS)[number]): string[] =>
    [...template[section].keys()].filter((name) => wanted[section].has(name));
  return excerpt(document, Object.fromEntries(COPIED_SECTIONS.map((section) => [section, inOrder(section)])));
}

/** Whether a text is resources to add to a template, rather than a template of its own. */
export function isFragment(text: string): boolean {
  const reading = read(text);
  return (
    reading.status === 'template' &&
    reading.template.resources.size > 0 &&
    at(reading.template.data, 'heat_template_version') === undefined
  );
}

/** Resources that were copied without their `resources:` line get one. Any other text stays as it is. */
export function underResourcesKey(text: string): string {
  const parsed = read(text).status === 'foreign' ? parse(text) : undefined;
  const entries = parsed?.ok ? children(parsed.document.root.data) : [];
  const isResource = ([name, body]: [PathSegment, Data]): boolean => {
    const type = at(body, 'type');
    return (
      typeof name === 'string' && typeof type === 'string' && (type.includes('::') || isTemplateType(type))
    );
  };
  return entries.length > 0 && entries.every(isResource)
    ? `resources:\n${text.replace(/^(?=.)/gm, '  ')}`
    : text;
}

/**
 * Adds copied resources. Taken names get a number and the copies' references to each other follow.
 * A parameter or condition that the template already has is shared.
 */
export function pasteResources(text: string): Intent {
  return (draft) => {
    const reading = read(text);
    if (reading.status !== 'template' || reading.template.resources.size === 0)
      throw new EditRefused('The clipboard holds no resources.');
    expectVersionFits(draft.template, reading.template);

    const { document, template } = withFreeNames(draft, reading.document, reading.template);
    for (const section of COPIED_SECTIONS) {
      for (const [name, body] of children(at(template.data, section))) {
        const path = [section, name];
        if (draft.get(path) === undefined)
          draft.set(path, body, { source: sourceAt(document, path), comments: commentsAt(document, path) });
      }
    }
    const names = [...template.resources.keys()];
    return `Adds ${names.length === 1 ? names[0] : `${names.length} resources`}`;
  };
}

/** Renames within the copied text, so that its comments stay. */
function withFreeNames(
  target: Draft,
  document: Document,
  template: Template,
): { document: Document; template: Template } {
  const copy = new Draft(template);
  // A new name must not capture a reference to something that was left behind.
  const mentioned = new Set(referencesIn(template).map(({ name }) => name));
  for (const section of COPIED_SECTIONS) {
    const clashes = (name: string): boolean =>
      target.isTaken(section, name) && !isShared(target, section, name, copy.get([section, name]));
    // Renaming one condition can make another, which uses it, differ from its namesake.
    const nextClash = (): string | undefined => [...copy.template[section].keys()].find(clashes);
    for (let name = nextClash(); name !== undefined; name = nextClash()) {
      const free = target.freeName(
        section,
        name,
        (other) => copy.isTaken(section, other) || mentioned.has(other),
      );
      rename(section, name, free)(copy);
    }
  }
  const edited = applyChanges(document, copy.changes);
  if (!edited.ok) throw new EditRefused(edited.reason);
  return { document: edited.document, template: readTemplate(edited.document.root.data) };
}

function isShared(target: Draft, section: Section, name: string, body: Data | undefined): boolean {
  const own = target.get([section, name]);
  if (section === 'parameters') return own !== undefined && equal(at(own, 'type'), at(body, 'type'));
  return section === 'conditions' && equal(own, body);
}

/** An older version would silently read a newer function as a plain map. */
function expectVersionFits(target: Template, copied: Template): void {
  const { version } = target;
  const lacks = (what: string, since: string | undefined): EditRefused =>
    new EditRefused(
      `The copy uses ${what}, which heat_template_version ${version.date} does not have.`,
      undefined,
      since,
    );
  const feature = featureLackedBy(version, copied);
  if (feature) throw lacks(feature.name, feature.since);

  // Where the template already holds such a map as plain data, a copy of it means the same.
  const own = new Set(oneKeyMaps(target.data));
  for (const name of oneKeyMaps(at(copied.data, 'resources'))) {
    if (asCall({ [name]: null }, NEWEST_VERSION) && !version.functions.has(name) && !own.has(name))
      throw lacks(
        name,
        VERSIONS.find(({ date, functions }) => date > version.date && functions.has(name))?.date,
      );
  }
}

function oneKeyMaps(data: Data | undefined): string[] {
  const name = onlyEntry(data)?.name;
  return [...(name === undefined ? [] : [name]), ...children(data).flatMap(([, child]) => oneKeyMaps(child))];
}

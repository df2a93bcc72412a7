import { dropSparePlaceholders } from '../kinds';
import {
  EditRefused,
  type Reference,
  referencesIn,
  SECTION_NOUNS,
  type Section,
  type Template,
} from '../model';
import type { Intent } from './intent';
import { applyRemovals, type Removal, removalOf, withItsDetails } from './unlink';

/** A reference to something that is about to be deleted, and what becomes of it. */
export interface Consequence {
  readonly reference: Reference;
  /** Undefined if the reference cannot be removed safely, and so stays to be reported as a problem. */
  readonly removal: Removal | undefined;
  /** Values that mean nothing without the reference, and are removed too. */
  readonly details: readonly Removal[];
}

/** The references to the named things, except those from among the named things themselves. */
export function consequencesOfRemoving(
  template: Template,
  section: Section,
  names: readonly string[],
): Consequence[] {
  const gone = new Set(names);
  const references = referencesIn(template)
    .filter(({ to, name }) => to === section && name !== undefined && gone.has(name))
    .filter(({ path }) => !(path[0] === section && gone.has(String(path[1]))));
  const going = references.map(({ path }) => path);
  return references.map((reference) => {
    const plain = removalOf(template, reference.path);
    const [removal, ...details] =
      plain && !plain.required ? withItsDetails(template, reference.path, plain, going) : [];
    return { reference, removal, details };
  });
}

/** Deletes resources, parameters, conditions or outputs, and the references to them that can simply go. */
export function remove(section: Section, names: readonly string[]): Intent {
  return (draft) => {
    const { template } = draft;
    const missing = names.find((name) => !template[section].has(name));
    if (missing !== undefined)
      throw new EditRefused(`There is no ${SECTION_NOUNS[section]} named ${missing}.`);

    applyRemovals(
      draft,
      consequencesOfRemoving(template, section, names).flatMap(({ removal, details }) =>
        removal ? [removal, ...details] : [],
      ),
    );
    // From the bottom up, so that an alias goes before the anchor that it uses.
    for (const name of [...template[section].keys()].reverse()) {
      if (names.includes(name)) draft.removeAndPrune([section, name], section === 'resources' ? 2 : 1);
    }
    if (section === 'resources') dropSparePlaceholders(draft);
    return `Deletes ${names.length === 1 ? names[0] : `${names.length} ${section}`}`;
  };
}

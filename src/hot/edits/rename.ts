import { type Draft, EditRefused, referencesTo, SECTION_NOUNS, type Section } from '../model';
import type { Intent } from './intent';

/** Renames a thing and every reference to it, but nothing that is merely spelt the same. */
export function rename(section: Section, from: string, to: string): Intent {
  return (draft) => {
    if (!draft.template[section].has(from))
      throw new EditRefused(`There is no ${SECTION_NOUNS[section]} named ${from}.`);
    if (from === to) return `Keeps the name ${from}`;
    expectFreeName(draft, section, to);
    for (const { namePath } of referencesTo(draft.template, section, from)) draft.replaceName(namePath, to);
    draft.rename([section, from], to);
    return `Renames ${from} to ${to}`;
  };
}

export function expectFreeName(draft: Draft, section: Section, name: string): void {
  if (name.trim() === '') throw new EditRefused('A name cannot be empty.');
  if (name !== name.trim() || /\p{Cc}/u.test(name))
    throw new EditRefused('A name cannot begin or end with a space, or have a line break or tab in it.');
  if (section === 'resources' && name.includes('/'))
    throw new EditRefused('Heat does not allow / in the name of a resource.');
  if (section === 'parameters' && name.startsWith('OS::'))
    throw new EditRefused('Names that begin with OS:: are Heat’s own.');
  if (!draft.isTaken(section, name)) return;
  const rival = section === 'resources' ? 'parameters' : 'resources';
  const owner = draft.template[section].has(name) ? section : rival;
  throw new EditRefused(`${name} is taken by the ${SECTION_NOUNS[owner]} of that name.`, [owner, name]);
}

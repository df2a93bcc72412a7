import { expectSound, fillIn, type Intent, unsetValue } from '../edits';
import { type Draft, displayPath, EditRefused } from '../model';
import { type Data, isList, type Path } from '../syntax';
import type { FormField } from './field';
import { readLine, readLines, readSnippet } from './typed-text';

/** Sets a field, or clears it. */
export function setField(
  { path }: Pick<FormField, 'path'>,
  value: Data | undefined,
  source?: string,
): Intent {
  return (draft) => {
    expectOwner(draft, path);
    return (value === undefined ? unsetValue(path) : fillIn(path, value, source))(draft);
  };
}

/** Sets a field to what was typed in its control. Nothing at all clears it. */
export function typeInto(field: FormField, as: 'line' | 'lines' | 'snippet', text: string): Intent {
  return (draft) => {
    const was = draft.get(field.path);
    if (as === 'line' ? text === '' : text.trim() === '') {
      if (field.path.length === 2) throw new EditRefused('It cannot be empty.');
      return setField(field, field.schema?.blank)(draft);
    }
    if (as === 'snippet') return setField(field, readSnippet(`${text}\n`), `${text}\n`)(draft);
    const value = as === 'line' ? readLine(draft.template, field, text, was) : readLines(field, text, was);
    return setField(field, value)(draft);
  };
}

/** Refuses to write to a resource or parameter that was deleted meanwhile, which would recreate a part of it. */
export function expectOwner(draft: Draft, path: Path): void {
  const owner = path.slice(0, 2);
  if (path.length > 1 && draft.get(owner) === undefined)
    throw new EditRefused(`${displayPath(owner)} is no longer there.`);
}

/** Adds a name to a resource's `depends_on`, unless that closes a cycle. */
export function waitFor(name: string, needed: string): Intent {
  return (draft) => {
    draft.addDependency(name, needed);
    expectSound(draft.original, draft.template);
    return `Has ${name} wait for ${needed}`;
  };
}

/** Puts an item into a list of chosen values, or takes it out. An unset list starts from its default. */
export function toggleItem(field: FormField, item: Data): Intent {
  return (draft) => {
    const list = draft.get(field.path) ?? field.schema?.default;
    const items = isList(list) ? list : [];
    return setField(
      field,
      items.includes(item) ? items.filter((one) => one !== item) : [...items, item],
    )(draft);
  };
}

import { dropSparePlaceholders } from '../kinds';
import { Cannot, placeName } from '../model';
import type { Data, Path } from '../syntax';
import { expectSound } from './connect';
import type { Intent } from './intent';

/** Sets a value, creating missing parents. With `source`, it is written in just those words. */
export function setValue(path: Path, value: Data, source?: string): Intent {
  return (draft) => {
    draft.set(path, value, { source });
    return `Sets ${placeName(path)}`;
  };
}

/** Sets a value as a form does: it may not close a cycle, and a placeholder that it replaces goes. */
export function fillIn(path: Path, value: Data, source?: string): Intent {
  return (draft) => {
    const before = draft.template;
    const label = setValue(path, value, source)(draft);
    expectSound(before, draft.template);
    dropSparePlaceholders(draft);
    return label;
  };
}

/** Removes a value, and the lists and maps beneath its resource or parameter that this leaves empty. */
export function unsetValue(path: Path): Intent {
  return (draft) => {
    draft.removeAndPrune(path, Math.min(3, path.length));
    dropSparePlaceholders(draft);
    return `Removes ${placeName(path)}`;
  };
}

/** Renames a key of a free-form map, such as metadata. */
export function renameKey(path: Path, name: string): Intent {
  return (draft) => {
    if (draft.get([...path.slice(0, -1), name]) !== undefined)
      throw new Cannot(`${placeName(path.slice(0, -1))} already has ${name}.`);
    draft.rename(path, name);
    return `Renames ${placeName(path)} to ${name}`;
  };
}

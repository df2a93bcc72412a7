import { dropSparePlaceholders, finishWire, setReference } from '../kinds';
import { asCall, type Draft, displayPath, EditRefused } from '../model';
import { type Data, isMap, type Path, samePath } from '../syntax';
import type { Intent } from './intent';
import { expectSound } from './soundness';
import { slotValuesAround } from './unlink';

/** Sets a value, creating missing parents. With `source`, it is written in just those words. */
export function setValue(path: Path, value: Data, source?: string): Intent {
  return (draft) => {
    draft.set(path, value, { source });
    return `Sets ${displayPath(path)}`;
  };
}

/**
 * Sets a value as a form does: it may not close a cycle, and a placeholder that it replaces goes. A field that a wire
 * would write has the same consequences as that wire.
 */
export function fillIn(path: Path, value: Data, source?: string): Intent {
  return (draft) => {
    const before = draft.template;
    if (source === undefined) setReference(draft, path, value);
    else draft.set(path, value, { source });
    const isWire = slotValuesAround(draft.template, path).some((slotValue) => samePath(slotValue.path, path));
    const sideEffects = isWire ? finishWire(draft, before) : '';
    expectSound(before, draft.template);
    dropSparePlaceholders(draft);
    return `Sets ${displayPath(path)}${sideEffects}`;
  };
}

/** Removes a value, and the lists and maps beneath its resource or parameter that this leaves empty. */
export function unsetValue(path: Path): Intent {
  return (draft) => {
    draft.removeAndPrune(path, pruningFloor(draft, path));
    dropSparePlaceholders(draft);
    return `Removes ${displayPath(path)}`;
  };
}

/** A function needs its arguments even when they are empty: `str_replace` without `params` is an error. */
function pruningFloor(draft: Draft, path: Path): number {
  const call = path.findLastIndex(
    (_, depth) =>
      depth > 2 && depth < path.length - 1 && asCall(draft.get(path.slice(0, depth)), draft.template.version),
  );
  return call === -1 ? 3 : call + 3;
}

/** Renames a key of a free-form map, such as metadata. */
export function renameKey(path: Path, name: string): Intent {
  return (draft) => {
    const parent = path.slice(0, -1);
    if (!isMap(draft.get(parent)) || draft.get(path) === undefined)
      throw new EditRefused(`There is no key ${displayPath(path)}.`);
    if (name === String(path.at(-1))) return `Keeps the name ${name}`;
    if (name.trim() === '') throw new EditRefused('A name cannot be empty.');
    if (draft.get([...parent, name]) !== undefined)
      throw new EditRefused(`${displayPath(parent)} already has ${name}.`, [...parent, name]);
    draft.rename(path, name);
    return `Renames ${displayPath(path)} to ${name}`;
  };
}

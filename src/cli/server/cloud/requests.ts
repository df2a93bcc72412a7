/** Validates the page's requests. Only the fields that are named here are passed on. */
import { at, type Data, isList, isMap } from '../../../hot/syntax';
import { isText } from '../../../hot/unchecked';
import type { FactKind, NewStack, StackContent, StackRef, StackUpdate } from '../../../protocol';
import { HttpError } from '../http-error';
import { FACT_SOURCES } from './facts';

function checked<Value extends Data>(
  request: Data,
  name: string,
  isValid: (value: Data | undefined) => value is Value,
): Value {
  const value = at(request, name);
  if (!isValid(value)) throw new HttpError(400, `The request's ${name} is malformed.`);
  return value;
}

/** Whether a value is safe to use as one segment of a URL's path. */
const isStep = (value: Data | undefined): value is string =>
  isText(value) && !/^\.*$|[/\\]|\p{Cs}/u.test(value);
const isTexts = (value: Data | undefined): value is Record<string, string> =>
  isMap(value) && Object.values(value).every(isText);

export function kindIn(request: Data): FactKind {
  return checked(
    request,
    'kind',
    (kind): kind is FactKind => isText(kind) && Object.hasOwn(FACT_SOURCES, kind),
  );
}

export function refIn(request: Data): StackRef {
  return { name: checked(request, 'name', isStep), id: checked(request, 'id', isStep) };
}

export function markerIn(request: Data): string | undefined {
  return at(request, 'after') === undefined ? undefined : checked(request, 'after', isText);
}

export function contentIn(request: Data): StackContent {
  const files = checked(request, 'files', isTexts);
  const areFiles = (keys: Data | undefined): keys is string[] =>
    isList(keys) && keys.every((key) => isText(key) && Object.hasOwn(files, key));
  return {
    template: checked(request, 'template', isText),
    files,
    environments: checked(request, 'environments', areFiles),
    parameters: checked(request, 'parameters', isMap),
  };
}

export function newStackIn(request: Data): NewStack {
  return { name: checked(request, 'name', isText), ...contentIn(request) };
}

export function updateIn(request: Data): StackUpdate {
  const seen = at(request, 'seen') === null ? null : checked(request, 'seen', isText);
  const areNames = (names: Data | undefined): names is string[] => isList(names) && names.every(isText);
  const pinned = at(request, 'pinned') === undefined ? [] : checked(request, 'pinned', areNames);
  return { ...refIn(request), ...contentIn(request), seen, pinned };
}

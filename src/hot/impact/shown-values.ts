/** A resource's values as a report may print them. Everything that is or may be a secret is masked here. */
import { spellingIn } from '../catalog';
import { describeText, isCollection, isValueList, isValueMap, MASK, Unknown, type Value } from '../evaluate';
import { kindOf } from '../kinds';
import { isSecretProperty } from '../kinds/secret-names';
import { asCall } from '../model';
import { partsOfConfig, type UserDataPart, userDataOf } from '../preview';
import { at, isScalar, type Path, scalarText } from '../syntax';
import { shortened } from '../words';
import { SENSITIVE } from './causes';
import type { ComparedResource } from './compared-resource';
import type { UpdateSide } from './side';

const MAX_VALUE_LENGTH = 200;

/** Whether any part of the value at a path of the properties must not be printed. */
export function isConfidential(resource: ComparedResource, path: Path): boolean {
  const { instance, builtinType } = resource;
  return (
    isSecretProperty(builtinType, String(path[0])) ||
    path.some((step) => SENSITIVE.test(String(step))) ||
    instance.isSecret(asWritten(resource, path))
  );
}

/** Whether the keys and the length of the collection at a path are public, whatever its parts are. */
export function hasPublicShape(resource: ComparedResource, path: Path): boolean {
  const { instance } = resource;
  const { secrets, template } = instance.stack;
  const source = instance.sourceOf('properties', asWritten(resource, path));
  const data = at(template.data, ...source);
  if (secrets.isWrittenAt(source) || secrets.isAliased(data)) return false;
  return !secrets.isIn(data) || !asCall(data, template.version);
}

/** Values go by today's names, and the template may have an older one. */
function asWritten({ instance, fields }: ComparedResource, [property, ...rest]: Path): Path {
  if (property === undefined) return [];
  const written = at(instance.stack.template.data, ...instance.sourceOf('properties'));
  return [spellingIn(written, fields, String(property)), ...rest];
}

/** A value on one line, in YAML's flow style. `side` is the one after the update, which knows the secrets of both. */
export function valueText(value: Value, side: UpdateSide): string {
  // Values share their parts, so the whole of one may be far too long to write.
  let room = MAX_VALUE_LENGTH;
  const listed = (parts: readonly (() => string)[]): string =>
    parts.flatMap((part) => (room-- > 0 ? part() : [])).join(', ');
  const write = (part: Value): string => {
    if (isValueList(part)) return `[${listed(part.map((item) => () => write(item)))}]`;
    if (isValueMap(part)) {
      const entries = Object.entries(part).filter(([, item]) => item !== null);
      return `{${listed(
        entries.map(
          ([key, item]) =>
            () =>
              `${write(key)}: ${SENSITIVE.test(key) ? MASK : write(item)}`,
        ),
      )}}`;
    }
    const text = plainText(part);
    if (side.reveals(text)) return MASK;
    return /^$|^\s|\s$|\n/.test(text) ? JSON.stringify(text) : text;
  };
  return shortened(write(value), MAX_VALUE_LENGTH);
}

/** A value that is no list or map as text, with each unknown stretch named in ‹›. It may hold secrets. */
export function plainText(value: Value): string {
  if (value instanceof Unknown) return describeText(value) ?? '‹not known›';
  return !isCollection(value) && isScalar(value) ? scalarText(value) : '';
}

/** The text that a property of a server or a config is rendered to, with secret parts masked. Undefined for other properties. */
export function renderedText(
  { instance, builtinType }: ComparedResource,
  property: string,
): string | undefined {
  const { role } = kindOf(builtinType);
  const { stack, resource, isMember, name } = instance;
  if (role === 'server' && property === 'user_data')
    return textOfParts(userDataOf(stack, resource, isMember ? name : undefined).parts);
  const isContent = property === 'config' || property === 'cloud_config';
  const parts = isContent && !isMember ? partsOfConfig(instance, []) : undefined;
  return parts && textOfParts(parts);
}

function textOfParts(parts: readonly UserDataPart[]): string {
  const texts = parts.map(({ spans }) =>
    spans.map(({ text, isSecret }) => (isSecret ? MASK : text)).join(''),
  );
  return texts.length > 1
    ? texts.map((text) => `‹part›\n${text.replace(/\n?$/, '\n')}`).join('')
    : texts.join('');
}

/** Masking a shorter secret wherever it occurs would spoil the text, and give the secret away by the words around it. */
const MIN_SECRET_LENGTH = 4;
/** A secret of several lines, such as a key, may have been indented. Its shorter lines are commonplace. */
const MIN_SECRET_LINE_LENGTH = 24;

/** Returns a function that masks secrets where they are written out, as in a script from before one became a parameter. */
export function secretMasker(secrets: readonly string[]): (text: string) => string {
  const lines = secrets.flatMap((secret) => secret.split('\n').map((line) => line.trim()));
  const longestFirst = [
    ...new Set([
      ...secrets.filter(({ length }) => length >= MIN_SECRET_LENGTH),
      ...lines.filter(({ length }) => length >= MIN_SECRET_LINE_LENGTH),
    ]),
  ].sort((a, b) => b.length - a.length);
  return (text) => longestFirst.reduce((masked, secret) => masked.replaceAll(secret, MASK), text);
}

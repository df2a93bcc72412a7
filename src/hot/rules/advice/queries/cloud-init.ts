/** Queries about the texts that cloud-init is given. */
import { itemsOf, type Piece, Unknown, type Value } from '../../../evaluate';
import { children, type Data, isList, isMap, type Path } from '../../../syntax';
import type { CheckedResource } from '../../context';
import { roleOf, valuesOf } from '../../queries/resources';
import { STAND_IN } from './text';

/** Returns the places among the properties of a server, a config or a multipart that hold user data. */
export function userDataPlaces(instance: CheckedResource): Path[] {
  const role = roleOf(instance);
  if (role !== 'multipart') return [[role === 'server' ? 'user_data' : 'config']];
  return itemsOf(valuesOf(instance).parts).map((_, index) => ['parts', index, 'config']);
}

/** Returns a text to parse as YAML. Undefined if an unknown part begins a line, where it could be any amount of YAML. */
export function yamlTextOf(pieces: readonly Pick<Piece, 'text'>[]): string | undefined {
  let text = '';
  for (const piece of pieces) {
    if (piece.text === undefined && text.slice(text.lastIndexOf('\n') + 1).trim() === '') return undefined;
    text += piece.text ?? STAND_IN;
  }
  // A group replaces its index variable last. As many characters take its place here, which keeps every offset.
  return text.replaceAll('%index%', STAND_IN.repeat('%index%'.length));
}

/** Returns the data of such a text, in which each scalar that holds an unknown part is unknown. */
export function withUnknownParts(data: Data): Value {
  if (isList(data)) return data.map(withUnknownParts);
  if (isMap(data))
    return Object.fromEntries(children(data).map(([key, part]) => [key, withUnknownParts(part)]));
  return typeof data === 'string' && data.includes(STAND_IN) ? new Unknown() : data;
}

/** Returns the stretches of a value that is text, and nothing for any other. */
export function stretchesOf(value: Value | undefined): readonly Pick<Piece, 'text'>[] {
  if (typeof value === 'string') return [{ text: value }];
  return value instanceof Unknown ? (value.clues.pieces ?? []) : [];
}

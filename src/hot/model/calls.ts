import type { Version } from '../catalog';
import { type Data, type DataMap, isMap } from '../syntax';

export interface Call {
  readonly name: string;
  readonly args: Data;
}

/** A call is a map with one key that the version knows. Anything else is plain data, as in Heat. */
export function asCall(data: Data | undefined, version: Version): Call | undefined {
  const call = onlyEntry(data);
  return call && (version.functions.has(call.name) || version.removed.has(call.name)) ? call : undefined;
}

/** Listing a map's keys takes as long as it is wide, and it is asked about once for each of them. */
const wide = new WeakSet<DataMap>();
const WIDE = 64;

export function onlyEntry(data: Data | undefined): Call | undefined {
  if (!isMap(data) || wide.has(data)) return undefined;
  const keys = Object.keys(data);
  if (keys.length > WIDE) wide.add(data);
  const name = keys.length === 1 ? keys[0] : undefined;
  return name === undefined ? undefined : { name, args: data[name] as Data };
}

/** heatit's `@param:NAME`, which stands for text that is not known yet. */
export function hasPlaceholder(data: Data | undefined): boolean {
  return typeof data === 'string' && data.includes('@') && /@param:[a-z-]/.test(data);
}

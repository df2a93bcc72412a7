import type { TemplateVersion } from '../catalog';
import { type Data, type DataMap, isMap } from '../syntax';

export interface Call {
  readonly name: string;
  readonly args: Data;
}

/**
 * A function call is a map with one key, which the template version knows. Anything else is plain data, as in Heat.
 */
export function asCall(data: Data | undefined, version: TemplateVersion): Call | undefined {
  const call = onlyEntry(data);
  return call && (version.functions.has(call.name) || version.removed.has(call.name)) ? call : undefined;
}

/** Maps with many keys are remembered, since listing the keys again for each of them would take quadratic time. */
const wide = new WeakSet<DataMap>();
const WIDE = 64;

export function onlyEntry(data: Data | undefined): Call | undefined {
  if (!isMap(data) || wide.has(data)) return undefined;
  const keys = Object.keys(data);
  if (keys.length > WIDE) wide.add(data);
  const name = keys.length === 1 ? keys[0] : undefined;
  return name === undefined ? undefined : { name, args: data[name] as Data };
}

/** Whether a string contains heatit's `@param:NAME`, which stands for text that is not known yet. */
export function hasPlaceholder(data: Data | undefined): boolean {
  return typeof data === 'string' && data.includes('@') && /@param:[a-z-]/.test(data);
}

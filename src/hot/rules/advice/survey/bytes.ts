import { pythonJson, sizeOf } from '../../../evaluate';
import type { Template } from '../../../model';
import { type Data, type DataMap, isMap, withValue } from '../../../syntax';
import { oncePer } from './resources';

/** Aliases can stand for more than could be written out, which evaluation-limit reports. */
const MAX_WRITTEN = 32 * 2 ** 20;

/** Whether templates take no more than so many bytes. The client sends them as data, so comments do not count. */
export function fitsIn(bytes: number, templates: readonly Template[]): boolean {
  const total = (measure: (data: Data) => number): number =>
    templates.reduce((sum, template) => sum + byResource(template, measure), 0);
  // `sizeOf` errs towards too much, and is far cheaper than writing the data out.
  const bound = total(sizeOf);
  return bound <= bytes || bound > MAX_WRITTEN || total(jsonLength) <= bytes;
}

/** Both measures remember a map's size, so after an edit only the changed resources are measured. */
function byResource({ data, resources }: Template, measure: (data: Data) => number): number {
  if (resources.size === 0) return measure(data);
  let size = measure(withValue(data, ['resources'], {})) - ', '.length;
  for (const { name, body } of resources.values()) size += name.length + '"": , '.length + measure(body);
  return size;
}

const lengthOfMap = oncePer((map: DataMap) => pythonJson(map, 'as written').length);

function jsonLength(data: Data): number {
  return isMap(data) ? lengthOfMap(data) : pythonJson(data, 'as written').length;
}

import { pythonJson, sizeOf } from '../../../evaluate';
import type { Template } from '../../../model';
import { children, type Data, type DataMap, isMap } from '../../../syntax';
import { oncePer } from './resources';

/** Aliases can stand for more than could be written out, which evaluation-limit reports. */
const MAX_WRITTEN = 32 * 2 ** 20;

/** Whether templates take no more than so many bytes. The client sends them as data, so comments do not count. */
export function fitsIn(bytes: number, templates: readonly Template[]): boolean {
  const total = (measure: (template: Template) => number): number =>
    templates.reduce((sum, template) => sum + measure(template), 0);
  const bound = total(roughSize);
  return bound <= bytes || bound > MAX_WRITTEN || total(exactSize) <= bytes;
}

/** `sizeOf` errs towards too much, and is far cheaper than writing the data out. */
const roughSize = oncePer(({ data }: Template) => byEntry(data, sizeOf));
const exactSize = oncePer(({ data }: Template) => byEntry(data, jsonLength));

/** Both measures remember a map's size, so after an edit only the changed entries of the sections are measured. */
function byEntry(data: Data, measure: (data: Data) => number, levels = 2): number {
  if (levels === 0 || !isMap(data)) return measure(data);
  let size = 0;
  // The braces take the place of one separator.
  for (const [key, child] of children(data))
    size += String(key).length + '"": , '.length + byEntry(child, measure, levels - 1);
  return Math.max(size, '{}'.length);
}

const lengthOfMap = oncePer((map: DataMap) => pythonJson(map, 'as written').length);

function jsonLength(data: Data): number {
  return isMap(data) ? lengthOfMap(data) : pythonJson(data, 'as written').length;
}

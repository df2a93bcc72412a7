import { pythonJson, sizeOf } from '../../../evaluate';
import { oncePer, type Template } from '../../../model';
import { type Data, type DataMap, isMap } from '../../../syntax';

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
const roughSize = byEntry(sizeOf);
const exactSize = byEntry((data) => pythonJson(data, 'as written').length);

/** Measures a template by the entries of its sections, so that after an edit only the changed ones are measured. */
function byEntry(measure: (data: Data) => number): (template: Template) => number {
  const ofEntry = oncePer<DataMap, number>(measure);
  const ofMap = (map: DataMap, ofInner: (inner: DataMap) => number): number => {
    let size = 0;
    for (const key of Object.keys(map)) {
      const child = map[key] as Data;
      // The braces take the place of one separator.
      size += key.length + '"": , '.length + (isMap(child) ? ofInner(child) : measure(child));
    }
    return Math.max(size, '{}'.length);
  };
  const ofSection = oncePer((section: DataMap) => ofMap(section, ofEntry));
  return ({ data }) => (isMap(data) ? ofMap(data, ofSection) : measure(data));
}

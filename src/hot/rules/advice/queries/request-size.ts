import { pythonJson, sizeOf } from '../../../evaluate';
import { oncePer, type Template } from '../../../model';
import { type Data, type DataMap, isMap } from '../../../syntax';

/** Aliases can stand for more than could be written out, which evaluation-limit reports. */
const MAX_WRITTEN = 32 * 2 ** 20;

/** Whether templates take no more than so many bytes. The client sends them as data, so comments do not count. */
export function fitsIn(bytes: number, templates: readonly Template[]): boolean {
  const total = (measure: (data: Data) => number): number =>
    templates.reduce((sum, { data }) => sum + measure(data), 0);
  // `sizeOf` errs towards too much, and is far cheaper than writing the data out.
  const bound = total(sizeOf);
  if (bound <= bytes || bound > MAX_WRITTEN) return true;
  return total((data) => lengthAsJson(data, 2)) <= bytes;
}

const lengthOfEntry = oncePer((entry: DataMap) => pythonJson(entry, 'as written').length);

/** Adds up the entries, which lie `depth` levels down, so that an unchanged one is not written out again. */
function lengthAsJson(data: Data, depth: number): number {
  if (!isMap(data)) return pythonJson(data, 'as written').length;
  const parts = depth === 0 ? [] : Object.entries(data);
  if (parts.length === 0) return lengthOfEntry(data);
  // Each part has a colon and a comma, each with a space. The last has the two braces in place of its comma.
  return parts.reduce(
    (sum, [key, part]) => sum + pythonJson(key).length + 4 + lengthAsJson(part, depth - 1),
    0,
  );
}

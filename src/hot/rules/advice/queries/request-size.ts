import { pythonJson, sizeOf } from '../../../evaluate';
import type { Template } from '../../../model';
import type { Data } from '../../../syntax';

/** Aliases can stand for more than could be written out, which evaluation-limit reports. */
const MAX_WRITTEN = 32 * 2 ** 20;

/** Whether templates take no more than so many bytes. The client sends them as data, so comments do not count. */
export function fitsIn(bytes: number, templates: readonly Template[]): boolean {
  const total = (measure: (data: Data) => number): number =>
    templates.reduce((sum, { data }) => sum + measure(data), 0);
  // `sizeOf` errs towards too much, and is far cheaper than writing the data out.
  const bound = total(sizeOf);
  if (bound <= bytes || bound > MAX_WRITTEN) return true;
  return total((data) => pythonJson(data, 'as written').length) <= bytes;
}

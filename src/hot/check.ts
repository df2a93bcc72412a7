import { lint } from './lint';
import { read } from './model';
import { type Diagnostic, diagnoseBlank } from './rules';
import type { Launch } from './stack';

/** Like `lint`, but a blank text is an error. Heat refuses a blank file, and a pipeline that made one should fail. */
export function check(text: string, launch: Launch): Diagnostic[] {
  return read(text).status === 'empty' ? diagnoseBlank(text) : lint(text, launch);
}

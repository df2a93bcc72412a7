import { asCall } from '../model';
import { at, type Data, isList, type Path, type PathSegment } from '../syntax';
import type { Evaluator } from './evaluator';
import { isValueList } from './value';

/** Something as it is written, and where. */
export interface WrittenData {
  readonly data: Data | undefined;
  readonly path: Path;
}

/** Follows steps through a resolved value back to the text: through each `if`, as far as the first other call. */
export function trace(evaluator: Evaluator, start: WrittenData, steps: Path): WrittenData {
  let { data } = start;
  const path = [...start.path];
  const rest = [...steps];
  for (;;) {
    const call = asCall(data, evaluator.template.version);
    const outcome = call?.name === 'if' ? evaluator.condition(at(call.args, 0)) : undefined;
    const step = call ? undefined : rest.shift();
    let next: Path = [];
    if (outcome !== undefined) next = ['if', outcome ? 1 : 2];
    else if (step !== undefined) next = [writtenStep(evaluator, data, step)];
    const child = next.length > 0 ? at(data, ...next) : undefined;
    if (child === undefined) return { data, path };
    path.push(...next);
    data = child;
  }
}

/** An index into a resolved list skips the items that an `if` has left out. */
function writtenStep(evaluator: Evaluator, data: Data | undefined, step: PathSegment): PathSegment {
  if (!isList(data)) return step;
  const resolved = evaluator.resolve(data);
  if (!isValueList(resolved) || resolved.length === data.length) return step;
  let kept = -1;
  return data.findIndex((item) => evaluator.resolve(item) !== undefined && ++kept === step);
}

/** Queries about what a condition depends on. */
import { callIn } from '../../../evaluate';
import type { Template } from '../../../model';
import { at, children, type Data, isList } from '../../../syntax';

const CONNECTIVES = ['not', 'and', 'or'];

/** Returns the tests that a condition is made of, through `not`, `and`, `or` and the names of other conditions. */
export function testsIn(template: Template, condition: Data): Data[] {
  const tests: Data[] = [];
  const parts = new Set([condition]);
  for (const part of parts) {
    const call = callIn('condition', part, template.version);
    if (typeof part === 'string') parts.add(template.conditions.get(part) ?? null);
    else if (call && CONNECTIVES.includes(call.name))
      for (const operand of isList(call.args) ? call.args : [call.args]) parts.add(operand);
    else tests.push(part);
  }
  return tests;
}

/** Returns the names that `get_param` is given anywhere in some data. */
export function parametersIn(data: Data): string[] {
  const name = at(data, 'get_param', 0) ?? at(data, 'get_param');
  return typeof name === 'string' ? [name] : children(data).flatMap(([, part]) => parametersIn(part));
}

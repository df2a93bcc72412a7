import { type Context, callIn } from '../../evaluate';
import { type Call, type Guard, isInclude, type Section } from '../../model';
import { perEntry, type Stack } from '../../stack';
import {
  at,
  children,
  type Data,
  type DataMap,
  isList,
  isMap,
  isScalar,
  type Path,
  type PathSegment,
} from '../../syntax';

export interface CallSite extends Call {
  /** The map that is the call. */
  readonly data: DataMap;
  readonly path: Path;
  readonly guards: readonly Guard[];
  readonly context: Context;
  /** Its evaluators know what the call comes to. */
  readonly stack: Stack;
}

const RESOLVED_KEYS: readonly PathSegment[] = [
  'properties',
  'metadata',
  'update_policy',
  'deletion_policy',
  'external_id',
  'value',
];

export function callsIn(stack: Stack): CallSite[] {
  const { conditions, resources, outputs } = stack.template;
  const sites: CallSite[] = [];
  const add = (found: readonly CallSite[]): void => {
    for (const site of found) sites.push(site);
  };
  for (const name of conditions.keys()) add(callsInCondition(stack, name));
  for (const name of resources.keys()) add(callsInResource(stack, name));
  for (const name of outputs.keys()) add(callsInOutput(stack, name));
  return sites;
}

const callsInCondition = perEntry('conditions', (stack, name) =>
  callsAt(stack, ['conditions', name], stack.template.conditions.get(name) ?? null, 'condition'),
);
export const callsInResource = perEntry('resources', (stack, name) => callsInBody(stack, 'resources', name));
export const callsInOutput = perEntry('outputs', (stack, name) => callsInBody(stack, 'outputs', name));

function callsInBody(stack: Stack, section: Section, name: string): CallSite[] {
  const body = at(stack.template.data, section, name);
  return (isInclude(body) ? [] : children(body)).flatMap(([key, value]) => {
    if (key === 'condition') return callsAt(stack, [section, name, key], value, 'condition');
    return RESOLVED_KEYS.includes(key) ? callsAt(stack, [section, name, key], value, 'value') : [];
  });
}

function callsAt(stack: Stack, start: Path, value: Data, outermost: Context): CallSite[] {
  const sites: CallSite[] = [];
  const path: PathSegment[] = [];

  const visit = (steps: Path, data: Data, context: Context, guards: readonly Guard[]): void => {
    if (isScalar(data)) return;
    path.push(...steps);
    const call = callIn(context, data, stack.template.version);
    if (call && isMap(data))
      sites.push({ name: call.name, args: call.args, data, path: [...path], guards, context, stack });
    if (call?.name === 'if' && isList(call.args)) {
      const [condition = null, ...branches] = call.args;
      visit(['if', 0], condition, 'condition', guards);
      for (const [index, branch] of branches.entries())
        visit(['if', index + 1], branch, context, [...guards, { condition, outcome: index === 0 }]);
    } else for (const [step, child] of children(data)) visit([step], child, context, guards);
    path.length -= steps.length;
  };
  visit(start, value, outermost, []);
  return sites;
}

import { type Context, callIn } from '../../evaluate';
import { type Call, type Guard, isInclude, type Template } from '../../model';
import {
  children,
  type Data,
  type DataMap,
  isList,
  isMap,
  isScalar,
  type Path,
  type Step,
} from '../../syntax';

export interface CallSite extends Call {
  /** The map that is the call. */
  readonly data: DataMap;
  readonly path: Path;
  readonly guards: readonly Guard[];
  readonly context: Context;
}

const RESOLVED_KEYS: readonly Step[] = [
  'properties',
  'metadata',
  'update_policy',
  'deletion_policy',
  'external_id',
  'value',
];

export function callsIn({ version, conditions, resources, outputs }: Template): CallSite[] {
  const sites: CallSite[] = [];
  const path: Step[] = [];

  const visit = (steps: Path, data: Data, context: Context, guards: readonly Guard[]): void => {
    if (isScalar(data)) return;
    path.push(...steps);
    const call = callIn(context, data, version);
    if (call && isMap(data)) sites.push({ ...call, data, path: [...path], guards, context });
    if (call?.name === 'if' && isList(call.args)) {
      const [condition = null, ...branches] = call.args;
      visit(['if', 0], condition, 'condition', guards);
      for (const [index, branch] of branches.entries())
        visit(['if', index + 1], branch, context, [...guards, { condition, outcome: index === 0 }]);
    } else for (const [step, child] of children(data)) visit([step], child, context, guards);
    path.length -= steps.length;
  };
  const visitBody = (section: string, name: string, body: Data): void => {
    for (const [key, value] of isInclude(body) ? [] : children(body)) {
      if (key === 'condition') visit([section, name, key], value, 'condition', []);
      else if (RESOLVED_KEYS.includes(key)) visit([section, name, key], value, 'value', []);
    }
  };

  for (const [name, definition] of conditions) visit(['conditions', name], definition, 'condition', []);
  for (const { name, body } of resources.values()) visitBody('resources', name, body);
  for (const [name, body] of outputs) visitBody('outputs', name, body);
  return sites;
}

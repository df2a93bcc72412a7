// Compares what `inspect --deep` says with what tools/stack-oracle found on a real cloud.
import { inspectBuilt } from '../hot/inspect-built';
import { read } from '../hot/model';

/** The fields that say what is plugged into what. */
const JOINS = new Set([
  ...[
    'ports',
    'volumes',
    'members',
    'subnets',
    'subnet',
    'network',
    'security_groups',
    'floating_ips',
    'device',
  ],
  ...[
    'gateway',
    'port',
    'remote_group',
    'security_group',
    'server',
    'listeners',
    'pools',
    'pool',
    'monitor',
    'member',
  ],
]);

/** The lists whose order the cloud does not fix. */
const UNORDERED = new Set(['rules', 'members', 'attachments', 'routes', 'host_routes', 'volumes']);

const isMap = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** Whether all that is stated is also real. */
function agrees(name, stated, real) {
  if (Array.isArray(stated)) return Array.isArray(real) && pairsOf(name, stated, real) !== undefined;
  if (!isMap(stated) || !isMap(real)) return stated === real;
  if (name === 'metadata' && Object.keys(stated).length !== Object.keys(real).length) return false;
  return Object.keys(stated).every((key) => agrees(key, stated[key], real[key]));
}

/** Pairs each stated item with a real one that it agrees with. */
function pairsOf(name, stated, real) {
  if (stated.length !== real.length) return undefined;
  const left = [...real];
  const fullestFirst = UNORDERED.has(name)
    ? stated.toSorted((a, b) => Object.keys(b).length - Object.keys(a).length)
    : stated;
  const pairs = [];
  for (const item of fullestFirst) {
    const index = left.findIndex((each) => agrees('', item, each));
    if (index < 0 || (index > 0 && !UNORDERED.has(name))) return undefined;
    pairs.push([item, ...left.splice(index, 1)]);
  }
  return pairs;
}

export const builtBy = (text, launch, options) =>
  inspectBuilt(read(text).template, text, launch, options).built;

/** Returns what is wrong, and the names of the fields and joins that agree or are left out. Each is named `kind.field`. */
export function compareBuilt(built, real) {
  const result = { wrong: [], fields: [], joins: [], fieldsLeftOut: [], joinsLeftOut: [] };
  const compare = (path, kind, stated, actual) => {
    for (const [name, value] of Object.entries(actual)) {
      const [label, sort] = [`${kind}.${name}`, JOINS.has(name) ? 'joins' : 'fields'];
      if (name === 'status' || name === 'state') continue;
      if (stated[name] === undefined) result[`${sort}LeftOut`].push(label);
      else if (!agrees(name, stated[name], value))
        result.wrong.push(`${path} ${name}: ${JSON.stringify(stated[name])}, not ${JSON.stringify(value)}`);
      else if (Array.isArray(value) && value.some(isMap))
        for (const [item, other] of pairsOf(name, stated[name], value)) compare(path, label, item, other);
      else result[sort].push(label);
    }
  };
  for (const path of new Set([...Object.keys(built), ...Object.keys(real)])) {
    if (!built[path] || !real[path]) result.wrong.push(`${path} is ${built[path] ? 'not real' : 'missing'}`);
    else if (built[path].kind !== real[path].kind) result.wrong.push(`${path} is no ${built[path].kind}`);
    else compare(path, real[path].kind ?? 'resource', built[path], real[path]);
  }
  return result;
}

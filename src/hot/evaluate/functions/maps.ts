import { isList, isMap } from '../../syntax';
import { pythonJson } from '../python';
import { callTerm, unknownPart } from '../terms';
import {
  describeShape,
  entryOf,
  isValueList,
  isValueMap,
  sizeOf,
  Unknown,
  type Value,
  type ValueMap,
} from '../value';
import { fail, type Intrinsic, known, settled } from './scope';

function asMap(name: string, value: Value | undefined): ValueMap {
  const map = settled(value ?? {});
  return isValueMap(map) ? map : fail(`${name} works on maps, but it is given ${describeShape(map)}.`);
}

export const mapMerge: Intrinsic = {
  gives: 'map',
  run(scope) {
    const maps = settled(scope.argument());
    if (maps === '') return {};
    if (!isValueList(maps)) fail(`map_merge takes a list of maps, but it is given ${describeShape(maps)}.`);
    scope.budget.spend(sizeOf(maps));
    const entriesOf = (map: Value): [string, Value][] =>
      Object.entries(map instanceof Unknown ? (map.clues.entries ?? {}) : asMap(scope.name, map));
    const lastUnknown = maps.findLastIndex((map) => map instanceof Unknown);
    if (lastUnknown === -1) return Object.fromEntries(maps.flatMap(entriesOf));

    // An unknown map may override any entry before it, so such an entry is sure to be there but has no sure value.
    const whole = callTerm('map_merge', [maps], { shape: 'map' });
    const entries = maps.flatMap((map, index) =>
      entriesOf(map).map(([key, value]) => [key, index < lastUnknown ? unknownPart(whole, key) : value]),
    );
    return new Unknown({ ...whole.clues, entries: Object.fromEntries(entries) });
  },
};

export const mapReplace: Intrinsic = {
  gives: 'map',
  run(scope) {
    const usage = 'Write map_replace as [map, {keys: …, values: …}].';
    const args = settled(scope.argument());
    if (!isValueList(args) || args.length !== 2) fail(usage);
    scope.budget.spend(sizeOf(args));
    const input = asMap(scope.name, args[0]);
    const changes = asMap(scope.name, args[1]);
    if (Object.keys(changes).some((key) => key !== 'keys' && key !== 'values')) fail(usage);
    const keys = asMap(scope.name, changes.keys);
    const values = asMap(scope.name, changes.values);

    const result = new Map<string, Value>();
    for (const [old, value] of Object.entries(input)) {
      const renamed = known(entryOf(keys, old) ?? old);
      if (isList(renamed) || isMap(renamed))
        fail(`map_replace cannot use ${describeShape(renamed)} as a key.`);
      const key = typeof renamed === 'string' ? renamed : pythonJson(renamed);
      if (key !== old && (Object.hasOwn(input, key) || result.has(key)))
        fail(`map_replace cannot rename ${scope.quote(old)} to ${scope.quote(key)}, which is already a key.`);
      result.set(key, replaced(value, values));
    }
    return Object.fromEntries(result);
  },
};

function replaced(value: Value, values: ValueMap): Value {
  if (value instanceof Unknown)
    return Object.keys(values).length > 0 ? callTerm('map_replace', [value, values]) : value;
  const replacement = typeof value === 'string' ? entryOf(values, value) : undefined;
  return replacement === undefined ? value : replacement;
}

export const memberListToMap: Intrinsic = {
  gives: 'map',
  run(scope) {
    const list = known(scope.argument(2));
    if (!isList(list)) fail('Fn::MemberListToMap takes a list as its third argument.');
    scope.budget.spend(sizeOf(list));
    const members = new Map<number, Map<Value, string>>();
    for (const item of list) {
      if (typeof item !== 'string' || !item.includes('='))
        fail('Each item for Fn::MemberListToMap must be text such as .member.0.Name=key.');
      const [, index, field = '', value = ''] = /^\.member\.(\d+)\.([^=]*)=(.*)$/s.exec(item) ?? [];
      if (index !== undefined) members.set(+index, (members.get(+index) ?? new Map()).set(field, value));
    }
    const pairs = [...members]
      .sort(([a], [b]) => a - b)
      .map(([, fields]) => [fields.get(scope.argument(0)), fields.get(scope.argument(1))]);
    return Object.fromEntries(pairs.filter((pair) => !pair.includes(undefined)));
  },
};

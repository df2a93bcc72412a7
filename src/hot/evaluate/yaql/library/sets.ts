/** Sets. What is in one is known, though the order of its members is not. */
import { fail, unsupported } from '../errors';
import {
  describeType,
  inAnyOrder,
  inspected,
  isSetLike,
  type SetLike,
  YaqlSet,
  type YaqlValue,
} from '../objects';
import { nearQuota } from '../quotas';
import {
  ANY,
  COLLECTION,
  func,
  funcOrMethod,
  method,
  type Overload,
  operator,
  rest,
  SET,
} from '../signatures';
import { spreadIterators } from './collections';
import { reprOf } from './formatting';

/** How large Python makes the table of two joined sets depends on their history. Up to here it fits the quota. */
const SAFE_JOINT_SIZE = 120;

/** The keys of a map pass for a set, but lack a set's methods. */
function realSet(set: SetLike): YaqlSet {
  return set instanceof YaqlSet ? set : fail(`${describeType(set)} need .toSet() first`);
}

export function union(left: SetLike, right: readonly YaqlValue[]): YaqlSet {
  const members = [...realSet(left).members, ...right];
  return members.length > SAFE_JOINT_SIZE ? nearQuota() : new YaqlSet(members);
}

function difference(left: SetLike, right: readonly YaqlValue[]): YaqlSet {
  const removed = new YaqlSet(right);
  return new YaqlSet(realSet(left).members.filter((member) => !removed.has(member)));
}

function intersection(left: SetLike, right: SetLike): YaqlSet {
  const [own, other] = [realSet(left), new YaqlSet(right.members)];
  const common = own.members.filter((member) => other.has(member));
  const asWritten = (members: YaqlValue[]): string => members.map(reprOf).sort().join();
  if (asWritten(common) !== asWritten(other.members.filter((member) => own.has(member))))
    unsupported('which of two equal values, such as 1 and 1.0, stays in an intersection');
  return new YaqlSet(common);
}

const TWO_SETS = { left: SET, right: SET };
const SET_AND_VALUES = { set: SET, values: rest(ANY) };

export const SETS: readonly Overload[] = [
  func('set', { members: rest(ANY) }, ({ members }) => new YaqlSet(spreadIterators(members))),
  func('isSet', { arg: ANY }, ({ arg }) => isSetLike(inspected(arg))),
  funcOrMethod('len', { set: SET }, ({ set }) => BigInt(set.members.length)),
  method('toSet', { collection: COLLECTION }, ({ collection }) => new YaqlSet(inAnyOrder(collection))),
  method('union', TWO_SETS, ({ left, right }) => union(left, right.members)),
  method('intersect', TWO_SETS, ({ left, right }) => intersection(left, right)),
  method('difference', TWO_SETS, ({ left, right }) => difference(left, right.members)),
  operator('-', TWO_SETS, ({ left, right }) => difference(left, right.members)),
  method('symmetricDifference', TWO_SETS, ({ left, right }) =>
    difference(
      union(left, right.members),
      right.members.filter((member) => realSet(left).has(member)),
    ),
  ),
  method('add', SET_AND_VALUES, ({ set, values }) => union(set, values)),
  method('remove', SET_AND_VALUES, ({ set, values }) => difference(set, values)),
];

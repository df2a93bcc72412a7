/** Functions that evaluate only the arguments that they need. */
import { isTrue } from '../comparison';
import { fail } from '../errors';
import { inspected, stream } from '../objects';
import { func, INDEX, LAMBDA, LAZY_PAIR, method, type Overload, rest } from '../signatures';

const CASES = { cases: rest(LAMBDA) };

export const BRANCHING: readonly Overload[] = [
  func('switch', { cases: rest(LAZY_PAIR) }, ({ cases }) => {
    const pairs = cases.map(
      (pair) => pair ?? fail('each case of switch must be written condition => result', { isMismatch: true }),
    );
    return pairs.find(([condition]) => isTrue(condition()))?.[1]() ?? null;
  }),
  func('selectCase', CASES, ({ cases }) => {
    const index = cases.findIndex((condition) => isTrue(condition()));
    return BigInt(index < 0 ? cases.length : index);
  }),
  func('selectAllCases', CASES, ({ cases }) =>
    stream(function* () {
      for (const [index, condition] of cases.entries()) if (isTrue(condition())) yield BigInt(index);
    }),
  ),
  func('examine', CASES, ({ cases }) =>
    stream(function* () {
      for (const condition of cases) yield isTrue(condition());
    }),
  ),
  method(
    'switchCase',
    { case: INDEX, ...CASES },
    (args) => (args.cases[args.case] ?? args.cases.at(-1))?.() ?? null,
  ),
  func('coalesce', CASES, ({ cases }) => {
    for (const candidate of cases.slice(0, -1)) {
      const value = inspected(candidate());
      if (value !== null) return value;
    }
    // The last value is the result whether it is null or not, so it may be unknown.
    return cases.at(-1)?.() ?? null;
  }),
];

import { describe, expect, test } from 'vitest';
import { completedLaunches, failedLaunches, readShared } from '../../../testing/corpus';
import { lint } from '../../lint';
import { LAUNCH_RULES } from '.';

/** Each reason that a real cloud gave, and the rule and words that must name that cause. */
const CAUSES = [
  [/nics are required/, 'outdated-request', /names no network/],
  [/public_key property is required/, 'outdated-request', /public_key/],
  [/is not reachable from subnet/, 'floating-ip-race', /connects the subnet/],
  [/networks: Value must be a string/, 'property-type', /networks/],
];

/** A launch can win a race, and a range with host bits is taken whole outside a route. */
const isNoFailure = ({ rule, message }) =>
  ['floating-ip-race', 'missing-wait'].includes(rule) || (rule === 'host-bits' && !/refuses/.test(message));

const TRAPS = [
  'tcp-monitor-with-url',
  'group-not-after-subnet',
  'port-twice-on-server',
  'nested-stack-used-as-id',
  'egress-blocks-metadata',
  'address-pairs-valid',
  'groups-without-port-security',
  'slaac-not-64',
];

test.each(TRAPS)(
  'the trap %s gets one warning on its line, unless it is valid, and its twin gets none',
  (name) => {
    const readFile = (path) => readShared(`launch-traps/${path}`);
    const { file, fixed, kind, lines } = JSON.parse(readFile('cases.json')).find(
      (each) => each.file === `${name}.yaml`,
    );
    const problemsIn = (path) =>
      lint(readFile(path), { path, readFile }).filter(({ severity }) => severity !== 'hint');
    const found = problemsIn(file).map(({ severity, line }) => [severity, lines?.includes(line)]);
    expect(found).toEqual(kind === 'valid' ? [] : [['warning', true]]);
    expect(problemsIn(fixed)).toEqual([]);
  },
);

describe('on the launches of the corpus', () => {
  test('each failure is reported for its cause', () => {
    const failed = failedLaunches();
    for (const { path, text, launch, reason } of failed) {
      const [, rule, words] = CAUSES.find(([pattern]) => pattern.test(reason)) ?? [];
      const found = lint(text, launch).filter((each) => each.rule === rule && words.test(each.message));
      expect.soft(found.length, `${path}: ${reason}`).toBeGreaterThan(0);
    }
    expect(failed).toHaveLength(66);
  });

  test('none that completed gets an error, or a warning that a service refuses it', () => {
    const completed = completedLaunches();
    for (const { path, text, launch } of completed) {
      const found = lint(text, launch).filter(
        (each) =>
          each.severity === 'error' ||
          (LAUNCH_RULES.some(({ id }) => id === each.rule) && !isNoFailure(each)),
      );
      expect.soft(found, path).toEqual([]);
    }
    expect(completed).toHaveLength(135);
  });
});

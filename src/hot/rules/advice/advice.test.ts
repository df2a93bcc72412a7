import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { add, edited, templateOf } from '../../../testing/compose';
import { judged } from '../../../testing/heat';
import { hasShared, readShared } from '../../../testing/shared';
import { addBlock, connections, edit } from '../../edits';
import { BLOCKS, KINDS } from '../../kinds';
import { lint } from '../../lint';
import { applyChanges, parse } from '../../syntax';
import { ADVICE } from '.';

const problemsIn = (text, launch) => lint(text, launch).filter(({ severity }) => severity !== 'hint');
const isAdvice = ({ rule }) => ADVICE.some(({ id }) => id === rule);

describe.skipIf(!hasShared)('mistakes that users reported', () => {
  const traps = hasShared ? JSON.parse(readShared('traps/cases.json')) : [];

  test.each(traps.filter(({ kind }) => kind === 'lint'))(
    '$file is caught on its line, and its twin is clean',
    (trap) => {
      const found = problemsIn(readShared(`traps/${trap.file}`));
      expect(found.map(({ severity }) => severity)).toEqual([trap.severity]);
      expect(trap.lines).toContain(found[0].line);
      expect(problemsIn(readShared(`traps/${trap.fixed}`))).toEqual([]);
    },
  );
});

describe.skipIf(!hasShared)('what Heat’s checks miss', () => {
  const faults = hasShared ? judged('corpus/_faults') : [];
  const rulesIn = (name) => {
    const { text, launch } = faults.find(({ path }) => path === `${name}.yaml`);
    return problemsIn(text, launch).map(({ rule }) => rule);
  };

  test.each([
    ['missing-required', 'missing-property'],
    ['conflicting-properties', 'security-groups-with-port'],
    ['unknown-nested-property', 'unknown-property'],
    ['wrong-property-type', 'property-type'],
    ['property-constraint', 'property-value'],
    ['unknown-parameter', 'unknown-name'],
    ['error-in-nested', 'nested-template'],
    ['error-in-group', 'unknown-property'],
    ['too-new-function', 'property-type'],
    ['too-new-function-in-map', 'unrecognised-function'],
    ['unknown-parameter-in-output', 'unknown-name'],
    ['unknown-parameter-in-metadata', 'unknown-name'],
    ['unknown-resource-in-output', 'unknown-name'],
    ['bad-value-in-nested', 'nested-template'],
    ['bad-value-beside-reference', 'property-value'],
    ['error-in-disabled', 'unknown-property'],
    ['error-in-untaken-branch', 'unknown-name'],
    ['duplicate-key', 'duplicate-key'],
  ])('%s is caught by %s', (name, rule) => {
    expect(rulesIn(name)).toContain(rule);
  });

  test('the control is clean', () => {
    expect(rulesIn('control')).toEqual([]);
  });
});

test.skipIf(!hasShared)(
  'on the corpus’s smaller templates, a fix clears its diagnostic and brings no new problem',
  () => {
    const tally = (diagnostics, test) => diagnostics.filter(test).length;
    let tried = 0;
    for (const { path, text } of judged().filter(({ text }) => text.length < 8000)) {
      const before = lint(text);
      const fixable = new Map(
        before.filter((each) => each.fix && isAdvice(each)).map((each) => [each.rule, each]),
      );
      for (const { rule, fix } of fixable.values()) {
        const result = applyChanges(parse(text).document, fix.changes);
        expect(result.reason, path).toBeUndefined();
        const after = lint(result.document.text);
        const [isSame, isProblem] = [(each) => each.rule === rule, (each) => each.severity !== 'hint'];
        expect(tally(after, isSame), path).toBeLessThan(tally(before, isSame));
        expect(tally(after, isProblem), path).toBeLessThanOrEqual(tally(before, isProblem));
        tried++;
      }
    }
    expect(tried).toBeGreaterThan(30);
  },
);

describe('what Hotplate writes gets no warning', () => {
  test.each(readdirSync('public/examples'))('the starter %s', (name) => {
    expect(problemsIn(readFileSync(`public/examples/${name}`, 'utf8'))).toEqual([]);
  });

  test('each block, and all of them together', () => {
    for (const blocks of [...BLOCKS.map((block) => [block]), BLOCKS])
      expect(problemsIn(edited('', ...blocks.map(addBlock)))).toEqual([]);
  });

  test('each wire between two new resources', () => {
    const roles = KINDS.filter(({ types }) => types.length > 0).map(({ role }) => role);
    const found = roles.flatMap((first, index) =>
      roles.slice(index).flatMap((second) => {
        const one = edit('', add(first));
        const two = edit(one.text, add(second));
        const ends = [one, two].map(({ added }) => ({ resource: added[0] }));
        const { plans } = connections(templateOf(two.text), ...ends);
        return plans
          .filter(({ onlyOrders }) => !onlyOrders)
          .flatMap(({ label, intent }) =>
            problemsIn(edited(two.text, intent)).map(
              ({ message }) => `${first}, ${second}: ${label}: ${message}`,
            ),
          );
      }),
    );
    expect(found).toEqual([]);
  });
});

import { describe, expect, test } from 'vitest';
import { judgedTemplates } from '../testing/corpus';
import { lint } from './lint';

const errorsIn = (diagnostics) => diagnostics.filter(({ severity }) => severity === 'error');

/** Heat's words for a cause, with the name that they hold, and the rules that find that cause. */
const CAUSES = [
  [/Resource Type \((.*?)\) could not be found/, 'unknown-type'],
  [/Unknown Property (\S+)/, 'unknown-property'],
  [/Property (\S+) not assigned/, 'missing-property'],
  [/Referenced Attribute \(\S+ (\S+)\)/, 'unknown-attribute'],
  [/specified reference "(.*?)"/, 'unknown-name', 'disabled-reference'],
  [/Parameter \((.*?)\) was not provided|Invalid condition|grouped parameter/, 'unknown-name'],
  [/Parameter \((.*?)\) was not defined/, 'undeclared-parameter'],
  [/Parameter '(.*?)' is invalid/, 'parameter-value'],
  [/section is invalid: (\S+)|Invalid key '(.*?)'|"(\w+)" is not a valid keyword/, 'unknown-key'],
  [/is not a (map|list)|must be a string; got/, 'property-type'],
  [/not an allowed value|Error validating value/, 'property-value'],
  [/security_groups, networks/, 'security-groups-with-port'],
  [/At least one of|Neither image|are required/, 'property-combination'],
  [/Arguments to|syntax should be/, 'malformed-call'],

  [/function (\S+) is not supported/, 'removed-function'],
  [/template version is invalid/, 'template-version'],
  [/Circular/, 'dependency-cycle'],
  [/Invalid type/, 'malformed-parameter'],
  [/must contain a type/, 'malformed-resource'],
  [/Duplicate names/, 'name-clash'],
  [/Error parsing/, 'yaml-syntax'],
];

function hasCause(diagnostics, heatMessage) {
  const [words, ...rules] = CAUSES.find(([pattern]) => pattern.test(heatMessage));
  const name = rules[0] === 'property-type' ? '' : (words.exec(heatMessage).slice(1).find(Boolean) ?? '');
  const expected = /<.*\.yaml>/.test(heatMessage) ? ['nested-template'] : rules;
  return diagnostics.some(
    ({ rule, severity, message }) =>
      expected.includes(rule) && message.includes(name) && (severity === 'error' || rule === 'unknown-type'),
  );
}

describe('on the corpus', () => {
  const templates = [...judgedTemplates(), ...judgedTemplates('corpus/_faults')];

  test('what Heat accepts gets no error, with values for its parameters or without', () => {
    const accepted = templates.filter(({ heat }) => heat.create.valid);
    for (const { path, text, launch, bare } of accepted)
      expect.soft(errorsIn([...lint(text, launch), ...lint(text, bare)]), path).toEqual([]);
    console.info('accepted by Heat:', accepted.length);
    expect(accepted.length).toBeGreaterThan(350);
  });

  test('what Heat refuses gets an error for the same cause', () => {
    const counts = { error: 0, unknownType: 0, unbuilt: 0 };
    for (const { path, text, launch, heat } of templates.filter(({ heat }) => heat.create.valid === false)) {
      const diagnostics = lint(text, launch);
      const { message } = heat.create.error;
      if (/@param|'@'|"path"/i.test(message) || (/Fn::Select/.test(message) && text.includes('Merge::Map'))) {
        expect
          .soft(
            diagnostics.map(({ rule }) => rule),
            path,
          )
          .toContain('unbuilt-source');
        counts.unbuilt++;
      } else {
        expect.soft(hasCause(diagnostics, message), `${path}: ${message}`).toBe(true);
        counts[hasCause(errorsIn(diagnostics), message) ? 'error' : 'unknownType']++;
      }
    }
    console.info('refused by Heat:', counts);
    expect(counts.error).toBeGreaterThan(90);
  });
});

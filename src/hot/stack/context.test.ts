import { describe, expect, test } from 'vitest';
import { cursorIn } from '../../testing/cursor';
import { HEADER, stackOf } from '../../testing/stacks';
import { analyse, stackFor } from '../analyse';
import { connectByName, edit } from '../edits';
import { parameterSummary } from '../forms';
import { completionsAt } from '../language/complete';
import { hoverAt } from '../language/hover';
import { inContext } from './context';

const ENVIRONMENT = `parameters: {wanted: true, size: large}
resource_registry: {Corp::Machine: OS::Nova::Server}
`;
const TEXT = `parameters:
  wanted: {type: boolean, default: false}
  size: {type: string, default: small}
conditions:
  is_wanted: {get_param: wanted}
resources:
  lan: {type: OS::Neutron::Net, condition: is_wanted}
  web:
    type: Corp::Machine
    properties: {image: debian, flavor: {get_param: size}}
  nic: {type: OS::Neutron::Port, properties: {network: outside}}
`;
const options = { path: 'stack.yaml', environments: ['env.yaml'], files: { 'env.yaml': ENVIRONMENT } };
const wired = (from, to, given) =>
  edit(HEADER + TEXT, connectByName(from, to), (template) => stackFor(template, given));

describe('with an environment', () => {
  test('a wire may lead to a resource that the environment turns on', () => {
    expect(wired('nic', 'lan', {}).ok).toBe(false);
    expect(wired('nic', 'lan', options).text).toContain('network: {get_resource: lan}');
  });

  test('a mapped type has the card and the recipes of its real type', () => {
    const { graph } = analyse(HEADER + TEXT, options);
    expect(graph.nodes.find(({ name }) => name === 'web').role).toBe('server');
    const { text } = wired('web', 'nic', options);
    expect(text).toContain('port: {get_resource: nic}');
    expect(text).toContain('type: Corp::Machine');
  });

  test('a form shows the value that overrides a default, and a hover says whose it is', () => {
    expect(parameterSummary(inContext(stackOf(TEXT, options)), 'size')).toBe('large');
    const { markdown } = hoverAt(...cursorIn(HEADER + TEXT.replace('param: size', 'param: ¦size')), options);
    expect(markdown.replaceAll('\\', '')).toMatch(/large.*Value: parameters in env.yaml/s);
  });
});

describe('OS::Heat::Stack is a nested template', () => {
  const files = {
    'child.yaml': `${HEADER}parameters:\n  name: {type: string}\n  size: {type: number, default: 1}\noutputs:\n  address: {value: 10.0.0.1}\n`,
  };
  const remote = (parameters, rest = '') => `${HEADER}resources:
  app:
    type: OS::Heat::Stack
    properties:
      template: {get_file: child.yaml}
      parameters:
        ${parameters}
${rest}`;
  const labels = (marked) => completionsAt(...cursorIn(marked), 'asked', { files }).map(({ label }) => label);
  const messages = (text) => analyse(text, { files }).diagnostics.map(({ message }) => message);
  const reading = (output) => `outputs:\n  o: {value: {get_attr: [app, outputs, ${output}]}}\n`;

  test('whose parameters and outputs are completed', () => {
    expect(labels(remote('¦'))).toContain('name');
    expect(labels(remote('name: a', reading('¦')))).toContain('address');
  });

  test('whose parameters and outputs are checked', () => {
    expect(messages(remote('name: a', reading('address')))).toEqual([]);
    expect(messages(remote('nome: a')).join()).toMatch(/nome/);
    expect(messages(remote('{}')).join()).toMatch(/gives name no default/);
    expect(messages(remote('name: a\n        size: few')).join()).toMatch(
      /value given for size must be a number/,
    );
    expect(messages(remote('name: a', reading('adress'))).join()).toMatch(
      /has no output adress. Did you mean address/,
    );
  });
});

test('a hover on a merge with an unknown part shows what is known', () => {
  const marked = `${HEADER}parameters:
  extra: {type: json}
outputs:
  o: {value: {¦map_merge: [{get_param: extra}, {role: web}]}}
`;
  expect(hoverAt(...cursorIn(marked)).markdown).toMatch(/role: web.*‹other keys›/s);
});

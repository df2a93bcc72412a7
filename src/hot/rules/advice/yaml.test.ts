import { describe, expect, test } from 'vitest';
import { a, stack } from '../../../testing/compose';
import { finds, fixes } from '../../../testing/rules';
import { server } from '../../../testing/sample-resources';

const severities = (found) => found.map(({ severity }) => severity);

describe('duplicate-key', () => {
  test('marks each one that is lost, at any depth', () => {
    const found = finds(
      'duplicate-key',
      `
      resources:
        ‸a: {type: OS::Heat::None}
        a: {type: OS::Heat::None}
        b: {type: OS::Heat::Value, properties: {value: {‸x: 1, ‸"x": 2, x: 3, ‸y: 1, y: 1}}}`,
    );
    expect(severities(found)).toEqual(['warning', 'warning', 'warning', 'hint']);
  });

  test('leaves a key that overrides a merged one', () => {
    finds('duplicate-key', 'outputs: {a: &a {value: 1}, b: {<<: *a, value: 2}}');
  });
});

describe('retyped-scalar', () => {
  const parameter = (type, value) => `parameters: {p: {type: ${type}, default: ${value}}}`;

  test.each([
    ['1.20', 'the number 1.2'],
    ['0755', 'an octal number, which is 493'],
    ['22:30', 'base 60, which is 1350'],
    ['no', 'the boolean False'],
    ['On', 'the boolean True'],
    ['0x1f', 'the number 31'],
    ['1_000', 'the number 1000'],
  ])('quotes %s as the default of a string', (source, reading) => {
    expect(finds('retyped-scalar', parameter('string', `‸${source}`))[0].message).toContain(reading);
    fixes('retyped-scalar', parameter('string', `‸${source}`), parameter('string', `'${source}'`));
  });

  test.each([
    ['string', '1.5'],
    ['string', '80'],
    ['string', 'True'],
    ['string', '089'],
    ['string', '2020-01-01'],
    ['string', '!!str 1.20'],
    ['boolean', 'yes'],
    ['number', '1.50'],
    ['number', '007'],
    ['json', '{enabled: yes, ratio: 0.50, mode: 0644}'],
  ])('leaves a %s with the default %s', (type, source) => {
    finds('retyped-scalar', parameter(type, source));
  });

  test('true as text is a hint, and an octal number a warning, neither with a fix', () => {
    const found = [parameter('string', '‸true'), parameter('number', '‸010')].flatMap((source) =>
      finds('retyped-scalar', source),
    );
    expect(found.map(({ severity, fix }) => [severity, fix])).toEqual([
      ['hint', undefined],
      ['warning', undefined],
    ]);
  });

  test('quotes a default together with its allowed values', () => {
    fixes(
      'retyped-scalar',
      parameter('string', '‸no, constraints: [{allowed_values: [‸yes, ‸no]}]'),
      parameter('string', "'no', constraints: [{allowed_values: ['yes', 'no']}]"),
    );
  });

  test('knows which properties are text', () => {
    const member = server(
      'name: {if: [true, ‸0123, x]}, config_drive: yes, metadata: {backup: ‸off, on_call: true}',
    );
    finds(
      'retyped-scalar',
      stack({
        group: a('group', `resource_def: ${member}`),
        script: a('config', 'config: {str_replace: {template: V, params: {V: ‸3.10}}}'),
        init: a(
          'cloud-config',
          'cloud_config: {ssh_pwauth: no, files: [{permissions: 0644}], ports: [‸22:22], version: ‸1.10}',
        ),
        run: a('deployment', 'server: id, input_values: {mode: ‸0644, debug: yes}'),
        refused: server('name: 1.20'),
      }),
    );
  });

  test('quotes a key', () => {
    fixes('retyped-scalar', 'outputs: {o: {value: {‸on: push}}}', "outputs: {o: {value: {'on': push}}}");
  });
});

describe('swallowed-section', () => {
  test.each(['|', '>'])('in a description that begins with %s', (style) => {
    finds(
      'swallowed-section',
      `
      description: ${style}
        A stack.

        ‸resources:
          key:
            type: OS::Heat::RandomString`,
    );
  });

  test('in a script, as is a resource', () => {
    const script = (tail) => `
      resources:
        script:
          type: OS::Heat::SoftwareConfig
          properties:
            config: |
              #!/bin/sh
              ${tail.join('\n              ')}`;
    finds('swallowed-section', script(['‸outputs:', '  # For the caller.', '  id:', '    value: 1']));
    finds('swallowed-section', script(['‸disk:', '  type: OS::Cinder::Volume']));
    finds('swallowed-section', script(['resources:', '  limits:', '    cpu: 1']));
    finds('swallowed-section', script(['heat_template_version: rocky', 'outputs:', '  id:', '    value: 1']));
  });

  test('in a free-form map, unless that is a template or the section exists', () => {
    const holding = (entries) => stack({ web: server(`metadata: {${entries}}`) });
    finds('swallowed-section', holding('‸outputs: {id: {value: 1}}'));
    finds('swallowed-section', holding('‸disk: {type: OS::Cinder::Volume}'));
    finds(
      'swallowed-section',
      stack({ kept: a('OS::Heat::Value', 'value: {disk: {type: OS::Cinder::Volume}}') }),
    );
    finds('swallowed-section', holding('heat_template_version: rocky, outputs: {id: {value: 1}}'));
    finds('swallowed-section', holding('resources: {id: {type: x}}, outputs: [a], parameters: {a: 1}'));
  });
});

describe('unrecognised-function', () => {
  const output = (value, version = 'wallaby') =>
    `heat_template_version: ${version}\noutputs: {o: {value: ${value}}}`;

  test.each([
    ['get_parm', 'get_param', 'p'],
    ['get-resource', 'get_resource', 'r'],
    ['get_attribute', 'get_attr', '[r, name]'],
    ['str_repalce', 'str_replace', '{template: a, params: {a: b}}'],
  ])('corrects %s', (wrong, right, args) => {
    fixes('unrecognised-function', output(`{‸${wrong}: ${args}}`), output(`{${right}: ${args}}`));
  });

  test('raises the version for a newer function, where that changes nothing else', () => {
    fixes(
      'unrecognised-function',
      output('{‸list_concat: [[a], [b]]}', 'newton'),
      output('{list_concat: [[a], [b]]}', '2017-09-01'),
    );
    expect(finds('unrecognised-function', output('{‸map_merge: [{}]}', '2013-05-23'))[0].fix).toBeUndefined();
  });

  test.each(['{‸get_param: p, other: 1}', '{‸equals: [{get_param: p}, 1]}', '{‸Fn::GetAtt: [r, name]}'])(
    'marks %s',
    (value) => {
      finds('unrecognised-function', output(value));
    },
  );

  test.each([
    '{get_input: name}',
    '{get_url: {url: x}}',
    '{filter: all}',
    '{repeat: 3}',
    '{digest: abc}',
    '{if: eth0}',
    '{filter: [[a], [b]], sort: name}',
    '{str_replace: {template: get_parm, params: {get_parm: x}}}',
    '{heat_template_version: pike, outputs: {o: {value: {list_concat: [[]]}}}}',
  ])('takes %s as the data that it is', (value) => {
    finds('unrecognised-function', output(value, '2014-10-16'));
  });

  test('leaves a call that is refused for its type to that rule', () => {
    finds('unrecognised-function', stack({ web: server('name: {get_parm: p}') }));
  });
});

import { describe, expect, test } from 'vitest';
import { HEADER, projectOf, templateWith } from '../../testing/project';
import { indexProject, newPathError } from '../project';
import { WholeFloat } from '../syntax';
import { requestFor, workspaceFrom } from '.';
import { dataIn } from './texts';

const config = (file) => `c: {type: OS::Heat::SoftwareConfig, properties: {config: {get_file: ${file}}}}`;

describe('a request', () => {
  test('names each file that is reached by a URL, across folders, and sends no other', () => {
    const project = projectOf(
      {
        'app/main.yaml': templateWith('a: {type: ../lib/a.yaml} # ours', 'b: {type: My::B}'),
        'lib/a.yaml': templateWith(config('./boot.sh')),
        'lib/boot.sh': 'get_file: nothing\r\n',
        'lib/b.yaml': HEADER,
        'env/prod.yaml': "resource_registry:\n  My::B: '../lib/b.yaml'\n  My::C: OS::Heat::None\n",
        'unused.yaml': HEADER,
      },
      ['env/prod.yaml'],
    );
    expect(requestFor(project).content).toEqual({
      template: templateWith('a: {type: "file:///lib/a.yaml"} # ours', 'b: {type: My::B}'),
      files: {
        'file:///lib/a.yaml': templateWith(config('"file:///lib/boot.sh"')),
        'file:///lib/boot.sh': 'get_file: nothing\r\n',
        'file:///lib/b.yaml': HEADER,
        'file:///env/prod.yaml':
          "resource_registry:\n  My::B: 'file:///lib/b.yaml'\n  My::C: OS::Heat::None\n",
      },
      environments: ['file:///env/prod.yaml'],
      parameters: {},
    });
  });

  test.each([
    [
      { 'a.yaml': templateWith('b: {type: b.yaml}'), 'b.yaml': templateWith(config('x/c.sh')) },
      'b.yaml',
      3,
      /x\/c.sh, which is not in/,
    ],
    [{ 'a.yaml': templateWith(config('"https://example.org/c.sh"')) }, 'a.yaml', 3, /has not been fetched/],
    [
      { 'a.yaml': templateWith('b: {type: b.yaml}'), 'b.yaml': `${HEADER}\tx: 1\n` },
      'b.yaml',
      2,
      /not valid YAML/,
    ],
    [{ 'a.yaml': `${HEADER}description: @param:what\n` }, 'a.yaml', 2, /@param:what has no value/],
  ])('is refused with the place of what is lacking: %#', (files, file, line, reason) => {
    expect(requestFor(projectOf(files))).toEqual({
      ok: false,
      file,
      line,
      reason: expect.stringMatching(reason),
    });
  });

  test('leaves a template at a URL to Heat', () => {
    const template = templateWith('a: {type: "https://example.org/a.yaml"}');
    expect(requestFor(projectOf({ 'main.yaml': template })).content).toMatchObject({ template, files: {} });
  });

  test('holds the template that a preprocessor source stands for', () => {
    const project = projectOf({
      'main.yaml': `${HEADER}description: @param:what\nresources:\n  @insert: part.yaml\n`,
      'part.yaml': `${config('c.sh')}\n`,
      'c.sh': 'true',
    });
    const { template, files } = requestFor({ ...project, placeholders: { what: 'Web' } }).content;
    expect(dataIn(template)).toEqual({
      ...dataIn(templateWith(config('"file:///c.sh"'))),
      description: 'Web',
    });
    expect(files).toEqual({ 'file:///c.sh': 'true' });
  });

  test('leaves the value of an alias of a name alone', () => {
    const template = templateWith(
      config('&name c.sh'),
      'v: {type: OS::Heat::Value, properties: {value: *name}}',
    );
    const { resources } = dataIn(requestFor(projectOf({ 'a.yaml': template, 'c.sh': '' })).content.template);
    expect([resources.c.properties.config.get_file, resources.v.properties.value]).toEqual([
      'file:///c.sh',
      'c.sh',
    ]);
  });

  test('lets typed values win over environments, and keeps their digits', () => {
    const project = projectOf({ 'a.yaml': HEADER, 'e.yaml': 'parameters: {a: 1, z: 2}\n' }, ['e.yaml']);
    const parameters = { a: new WholeFloat(1), b: { id: 2n ** 64n }, c: ['x', 1] };
    const { content } = requestFor({ ...project, parameters });
    expect(content.parameters).toEqual({ a: '1.0', b: '{"id": 18446744073709551616}', c: ['x', 1] });
    expect(content.files['file:///e.yaml']).toBe('parameters:\n  z: 2\n');
  });
});

describe('a workspace from a stack', () => {
  const json = (text) => JSON.stringify(dataIn(text));

  test("turns the client's URLs and JSON into relative paths and YAML", () => {
    const at = 'file:///home/me/my%20app';
    const project = workspaceFrom({
      template: json(templateWith(`a: {type: "${at}/lib/a.yaml"}`)),
      files: {
        [`${at}/lib/a.yaml`]: json(templateWith(config(`"${at}/data.json"`))),
        [`${at}/data.json`]: '{"a":  1}',
        [`${at}/b.yaml`]: `${HEADER}# kept\n`,
        'file:///tmp/old.yaml': HEADER,
        env: JSON.stringify({
          resource_registry: { 'My::B': `${at}/b.yaml`, resources: {} },
          event_sinks: [],
        }),
      },
      environments: ['env'],
      parameters: { size: '2' },
    });
    expect(project).toMatchObject({ root: 'template.yaml', environments: ['environment.yaml'] });
    const start = 'heat_template_version: 2021-04-16\n\nresources:\n';
    expect(Object.fromEntries(project.files)).toEqual({
      'template.yaml': `${start}  a:\n    type: lib/a.yaml\n`,
      'lib/a.yaml': `${start}  c:\n    type: OS::Heat::SoftwareConfig\n    properties:\n      config: {get_file: ../data.json}\n`,
      'data.json': '{"a":  1}',
      'b.yaml': `${HEADER}# kept\n`,
      'environment.yaml': "resource_registry:\n  My::B: b.yaml\nparameters:\n  size: '2'\n",
    });
  });

  test('gives any key a safe path of its own, which its name leads to', () => {
    const keys = [
      '../../up',
      '/up',
      'UP',
      'up/below',
      '.git/config',
      'C:\\a',
      'https://h/a?b',
      '..',
      '%',
      'template.yaml',
    ];
    const resources = keys.map((key, index) => index + config(JSON.stringify(key)));
    const files = Object.fromEntries(keys.map((key) => [key, `text of ${key}`]));
    const project = workspaceFrom({
      template: templateWith(...resources),
      files,
      environments: [],
      parameters: {},
    });

    const paths = [...project.files.keys()].map((path) => path.toLowerCase());
    expect(paths.flatMap((path, index) => newPathError(path, paths.slice(0, index)) ?? [])).toEqual([]);
    expect(paths).toContain('_.git/config');
    expect(indexProject(project, project.root).absent.size).toBe(0);
    const { content } = requestFor(project);
    const sent = Object.values(dataIn(content.template).resources);
    expect(sent.map(({ properties }) => content.files[properties.config.get_file])).toEqual(
      Object.values(files),
    );
  });
});

import { describe, expect, test } from 'vitest';
import { asJson } from '../../testing/as-json';
import { clientRequest, folderWith } from '../../testing/heat-client';
import { hasHeat } from '../../testing/oracle';
import { HEADER, templateWith } from '../../testing/project';
import { outerStack } from '../analyse';
import { decodeAnyFile, formsOf } from '../files';
import { at } from '../syntax';
import { alignedWith, contentOf, filesInUse, requestFor, updateFor, workspaceFrom } from '.';
import { dataIn } from './texts';

const value = (name, call) => `${name}: {type: OS::Heat::Value, properties: {value: ${call}}}`;
const reading = (paths) =>
  templateWith(...paths.map((path, index) => value(`v${index}`, `{get_file: "${path}"}`)));
const remote = (file) => `far: {type: OS::Heat::Stack, properties: {template: {get_file: ${file}}}}`;
const ENDS_IN_BLOCK = `${HEADER}outputs:\n  o:\n    value: |\n      last line\n`;

const ENCODINGS = {
  'latin1.sh': Buffer.from(`# café\r\n${'long line '.repeat(20)}\n`, 'latin1'),
  'bom.sh': '\ufeffé\n',
  'crlf.ps1': 'a\r\nb\r\n',
  'mixed.txt': 'a\r\nb\nc\rd',
  'utf16.ps1': Buffer.from('\ufeffé\r\n', 'utf16le'),
  'utf16be.ps1': Buffer.from('\ufeffé\n', 'utf16le').swap16(),
  'utf16-no-bom.txt': Buffer.from('plain letters\n', 'utf16le'),
  'zeros.bin': 'a\0b\0\0\x01',
  'logo.png': Buffer.from([0x89, 0x50, 0, 0xff, 0x0d, 0x0a]),
  'empty.txt': '',
  'my file é.txt': 'spaced',
};
const LOOKALIKES = {
  'script.sh': 'grep heat_template_version *.yaml\n',
  'list.yaml': '- heat_template_version\n',
  'quoted.yaml': 'write_files:\n  - content: heat_template_version\n',
  'flow.yaml': '{heat_template_version: rocky}\n',
  'cfn.json': '{"AWSTemplateFormatVersion":"2010-09-09","n":[1.0,1e-7,"é"]}',
  'latin1.yaml': Buffer.from(`${HEADER}description: café\n`, 'latin1'),
  'windows.yaml': `\ufeff${ENDS_IN_BLOCK}`.replaceAll('\n', '\r\n'),
};

const PROJECTS = {
  'files in every encoding': { 'main.yaml': reading(Object.keys(ENCODINGS)), ...ENCODINGS },
  'files that look like templates': { 'main.yaml': reading(Object.keys(LOOKALIKES)), ...LOOKALIKES },
  'a remote stack that names files': {
    'main.yaml': templateWith(remote('far/child.yaml'), 'near: {type: far/child.yaml}'),
    'far/child.yaml': templateWith(
      value('s', '{get_file: salt.txt}'),
      'n: {type: ../lib/leaf.yaml}',
      remote('deep.yaml'),
    ),
    'far/deep.yaml': reading(['../lib/boot.sh']),
    'far/salt.txt': 'one\r\n',
    'lib/leaf.yaml': reading(['boot.sh']),
    'lib/boot.sh': ENCODINGS['latin1.sh'],
  },
  'files that all lie in one folder': {
    'main.yaml': templateWith('a: {type: lib/a.yaml}'),
    'lib/a.yaml': reading(['a.sh']),
    'lib/a.sh': 'true\n',
  },
  'templates that end in a block, and an environment': {
    'main.yaml': `${templateWith('a: {type: My::A}')}outputs:\n  o:\n    value: |+\n      last line\n\n`,
    'lib/a.yaml': ENDS_IN_BLOCK,
    'env/prod.yaml': 'resource_registry: {My::A: ../lib/a.yaml}\nparameter_defaults:\n  motd: |\n    kept\n',
  },
};

/** The project as the page holds it, and what the real client sends for it. */
function launch(files) {
  const environments = Object.keys(files).filter((path) => path.startsWith('env/'));
  const decoded = Object.keys(files).map((path) => ({ path, ...decodeAnyFile(Buffer.from(files[path])) }));
  const texts = new Map(decoded.map(({ path, text }) => [path, text]));
  const project = { files: texts, forms: formsOf(decoded), root: 'main.yaml', environments };
  const folder = folderWith(files);
  const body = clientRequest(folder, '-t', 'main.yaml', ...environments.flatMap((path) => ['-e', path]), 'a');
  return { project, folder, body };
}

/** What Heat makes of a request: the data of what it parses, and the very bytes of what `get_file` reads. */
function meaningOf(content) {
  const uses = filesInUse(content);
  const files = Object.entries(content.files).map(([key, text]) => [
    key,
    (uses.get(key) ?? 'template') === 'template' ? asJson(dataIn(text)) : text,
  ]);
  return { ...content, template: asJson(dataIn(content.template)), files: Object.fromEntries(files) };
}

const contentIn = ({ template, files, environment_files = [], parameters }) => ({
  template: JSON.stringify(template),
  files,
  environments: environment_files,
  parameters,
});

function withoutEnvironments(content) {
  const files = Object.entries(content.files).filter(([key]) => !content.environments.includes(key));
  const { template, files: meanings } = meaningOf({ ...content, files: Object.fromEntries(files) });
  return { template, files: meanings };
}

describe.skipIf(!hasHeat).each(Object.entries(PROJECTS))('with %s', (_, files) => {
  test('the request is the real client’s, and updates a stack of the client’s without a change', () => {
    const { project, folder, body } = launch(files);
    const { content } = requestFor(project);
    const fromTop = JSON.parse(JSON.stringify(body).replaceAll(`file://${folder}/`, 'file:///'));
    expect(meaningOf(content)).toEqual(meaningOf(contentIn(fromTop)));

    const theirs = contentIn(body);
    const expected = withoutEnvironments(theirs);
    const linked = withoutEnvironments(alignedWith(theirs, content));
    expect(linked).toEqual(expected);

    const stored = { ...theirs, environment: JSON.stringify(body.environment), shown: {}, hidden: [] };
    const opened = updateFor(requestFor(workspaceFrom(contentOf(stored))).content, stored).content;
    expect(withoutEnvironments(opened)).toEqual(expected);
  });
});

test.each([ENCODINGS, LOOKALIKES])('the page evaluates get_file to what it sends: %#', (files) => {
  const decoded = Object.keys(files).map((path) => ({ path, ...decodeAnyFile(Buffer.from(files[path])) }));
  const texts = new Map([
    ['main.yaml', reading(Object.keys(files))],
    ...decoded.map(({ path, text }) => [path, text]),
  ]);
  const forms = formsOf(decoded);
  const { content } = requestFor({ files: texts, forms, root: 'main.yaml', environments: [] });
  const { template, evaluator } = outerStack({
    files: Object.fromEntries(texts),
    forms,
    via: { root: 'main.yaml' },
  });
  const shown = [...template.resources.values()].map(({ body }) =>
    evaluator.resolve(at(body, 'properties', 'value')),
  );
  expect(shown).toEqual(Object.keys(files).map((path) => content.files[`file:///${path}`]));
});

test('a file that a remote stack’s template names, and that is missing, stops the launch at its line', () => {
  const files = new Map([
    ['main.yaml', templateWith(remote('child.yaml'))],
    ['child.yaml', reading(['salt.txt'])],
  ]);
  expect(requestFor({ files, root: 'main.yaml', environments: [] })).toMatchObject({
    ok: false,
    file: 'child.yaml',
    line: 3,
  });
});

import { spawn } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { createMessageConnection } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { builtCommand } from '../../testing/command';

const { folder, bundle } = builtCommand();

/** Starts the server on a copy of the example shop. */
async function startEditor(files = {}) {
  const shop = mkdtempSync(join(folder, 'my shop-'));
  cpSync('examples/shop', shop, { recursive: true });
  const write = (path, text) => writeFileSync(join(shop, path), text);
  const read = (path) => readFileSync(join(shop, path), 'utf8');
  for (const [path, change] of Object.entries(files))
    write(path, typeof change === 'string' ? change : change(read(path)));
  const server = spawn(bundle, ['lsp', '--stdio']);
  onTestFinished(() => server.kill());
  const connection = createMessageConnection(server.stdout, server.stdin);
  const [published, texts] = [new Map(), new Map()];
  connection.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }) =>
    published.set(uri, diagnostics),
  );
  connection.listen();
  const uriOf = (path) => pathToFileURL(join(shop, path)).href;
  await connection.sendRequest('initialize', { processId: null, rootUri: uriOf(''), capabilities: {} });

  const documentOf = (path) => TextDocument.create('', '', 0, texts.get(path) ?? read(path));
  return {
    read,
    write,
    uriOf,
    published,
    open(path, text = read(path)) {
      texts.set(path, text);
      return connection.sendNotification('textDocument/didOpen', {
        textDocument: { uri: uriOf(path), languageId: 'yaml', version: 1, text },
      });
    },
    close: (path) =>
      connection.sendNotification('textDocument/didClose', { textDocument: { uri: uriOf(path) } }),
    /** Asks about the place where a word starts. */
    ask(method, path, word, more = {}) {
      const document = documentOf(path);
      const position = document.positionAt(document.getText().indexOf(word));
      return connection.sendRequest(`textDocument/${method}`, {
        textDocument: { uri: uriOf(path) },
        position,
        ...more,
      });
    },
    edited: (path, { changes }) => TextDocument.applyEdits(documentOf(path), changes[uriOf(path)]),
    errorsOf: (path) =>
      expect.poll(() =>
        published.get(uriOf(path))?.flatMap(({ severity, code }) => (severity === 1 ? code : [])),
      ),
  };
}

test('a root follows its nested file’s unsaved buffer, and then the disk', async () => {
  const editor = await startEditor();
  await editor.open('stack.yaml');
  await editor.errorsOf('stack.yaml').toEqual([]);
  const broken = editor.read('network.yaml').replaceAll('public_net', 'outside');
  await editor.open('network.yaml', broken);
  await editor.errorsOf('stack.yaml').toContain('unknown-property');
  await editor.close('network.yaml');
  await editor.errorsOf('stack.yaml').toEqual([]);
  editor.write('network.yaml', broken);
  await editor.errorsOf('stack.yaml').toContain('unknown-property');
});

test('the sidecar chooses among environments', async () => {
  const editor = await startEditor({
    'env/dev.yaml': 'parameters: {image: debian}\n',
    '.hotplate.json': JSON.stringify({ format: 1, root: 'stack.yaml', environments: ['env/dev.yaml'] }),
  });
  await editor.open('web.yaml');
  expect((await editor.ask('hover', 'web.yaml', 'image}')).contents.value).toContain('debian');
});

test('a rename reaches callers and environments, and keeps their line ends', async () => {
  const crlf = (text) => text.replaceAll('\n', '\r\n');
  const editor = await startEditor({ 'stack.yaml': crlf, 'env/prod.yaml': crlf });
  await editor.open('env/prod.yaml');
  const edit = await editor.ask('rename', 'env/prod.yaml', 'web_count', { newName: 'webs' });
  expect(Object.keys(edit.changes)).toHaveLength(2);
  for (const path of ['stack.yaml', 'env/prod.yaml'])
    expect(editor.edited(path, edit)).toBe(editor.read(path).replaceAll('web_count', 'webs'));
  await expect(editor.ask('rename', 'env/prod.yaml', 'web_count', { newName: 'office' })).rejects.toThrow(
    /office/,
  );
});

test('a quick fix that adds a line uses the file’s line ends', async () => {
  const editor = await startEditor({
    'one.yaml': 'heat_template_version: rocky\r\nresources:\r\n  a: {type: My::Type}\r\n',
  });
  await editor.open('one.yaml');
  const place = { line: 2, character: 0 };
  const [{ edit }] = await editor.ask('codeAction', 'one.yaml', 'My', {
    range: { start: place, end: place },
    context: { diagnostics: [] },
  });
  expect(editor.edited('one.yaml', edit)).toContain(
    'resources:\r\n  # hotplate: ignore unknown-type\r\n  a:',
  );
});

test('an environment is completed, explained, checked and mended', async () => {
  const editor = await startEditor({ 'env/prod.yaml': (text) => text.replace('web_count', 'web_cuont') });
  await editor.open('env/prod.yaml');
  await editor.errorsOf('env/prod.yaml').toHaveLength(1);
  const { items } = await editor.ask('completion', 'env/prod.yaml', 'cuont');
  expect(items.map(({ label }) => label)).toContain('web_count');
  expect((await editor.ask('hover', 'env/prod.yaml', 'image')).contents.value).toContain('stack');
  const range = { start: { line: 0, character: 0 }, end: { line: 99, character: 0 } };
  const [{ edit }] = await editor.ask('codeAction', 'env/prod.yaml', 'cuont', {
    range,
    context: { diagnostics: [] },
  });
  expect(editor.edited('env/prod.yaml', edit)).toBe(readFileSync('examples/shop/env/prod.yaml', 'utf8'));
});

test('other YAML gets nothing', async () => {
  const editor = await startEditor({ 'kustomization.yaml': 'resources:\n- deployment.yaml\n' });
  await editor.open('kustomization.yaml');
  await editor.errorsOf('kustomization.yaml').toEqual([]);
  for (const method of ['completion', 'hover', 'documentSymbol'])
    expect(await editor.ask(method, 'kustomization.yaml', 'resources')).toBeNull();
});

test('no answer has an outside file’s content, credentials or a terminal’s escapes', async () => {
  writeFileSync(join(folder, 'outside.txt'), 'SECRET');
  writeFileSync(
    join(folder, 'outside.yaml'),
    'heat_template_version: rocky\ndescription: SECRET\nparameters: {SECRET: {type: string}}\n',
  );
  const editor = await startEditor({
    'token.txt': 'SECRET\n',
    'motd.txt': 'Welcome\u001b[2J',
    'one.yaml': `heat_template_version: rocky
resources:
  far: {type: ../outside.yaml, properties: {name: 1}}
  "a\\e[2J": {type: OS::Cinder::Volume, properties: {size: {get_file: ../outside.txt}}}
outputs:
  first: {value: {get_file: ../outside.txt}}
  second: {value: {get_file: token.txt}}
  third: {value: {get_file: motd.txt}}
`,
  });
  await editor.open('one.yaml');
  await editor.errorsOf('one.yaml').toContain('missing-property');
  const answers = JSON.stringify([
    editor.published.get(editor.uriOf('one.yaml')),
    await editor.ask('documentSymbol', 'one.yaml', 'far'),
    await editor.ask('completion', 'one.yaml', 'name'),
    ...(await Promise.all(
      ['../outside.yaml', 'first', 'second', 'third'].map((word) => editor.ask('hover', 'one.yaml', word)),
    )),
  ]);
  expect(answers).toContain('Welcome');
  expect(answers).not.toMatch(/SECRET|\\u001b/);
});

// Installs Hotplate outside the checkout in each documented way, and uses each installation as a user would.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

const checkout = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'hotplate-package-'));
const repository = join(scratch, 'repository');
const started = Date.now();

try {
  await commitWorkingFiles();
  const gitUrl = `git+${pathToFileURL(repository)}`;
  const trials = await Promise.allSettled([
    pack()
      .then((tarball) => tryInProject('tarball', tarball))
      .then(() => tryGlobally('git', gitUrl)),
    tryInProject('git', gitUrl),
  ]);
  for (const { reason } of trials.filter(({ status }) => status === 'rejected')) {
    console.error(reason);
    process.exitCode = 1;
  }
} finally {
  rmSync(scratch, { recursive: true });
}

/** Makes a scratch repository of the files as they are now, committed or not, with nothing built. */
async function commitWorkingFiles() {
  const git = (...words) =>
    run(scratch, 'git', '-c', 'user.name=trial', '-c', 'user.email=trial@localhost', ...words);
  await git('init', '--quiet', repository);
  await git('-C', repository, '--work-tree', checkout, 'add', '--all');
  await git('-C', repository, 'commit', '--quiet', '--no-gpg-sign', '--no-verify', '--message', 'Trial');
  await git('-C', repository, 'reset', '--quiet', '--hard');
  // Only the install from git has to show that the build tools can be fetched.
  symlinkSync(join(checkout, 'node_modules'), join(repository, 'node_modules'));
}

async function pack() {
  const printed = await run(repository, 'npm', 'pack', '--pack-destination', scratch);
  return join(scratch, printed.trim().split('\n').at(-1));
}

async function tryInProject(name, source) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{"private": true, "type": "module"}');
  await run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
  assert.deepEqual(
    readdirSync(join(project, 'node_modules')).filter((entry) => !entry.startsWith('.')),
    ['hotplate'],
    'Everything is bundled, so every library belongs in devDependencies.',
  );

  const hotplate = join(project, 'node_modules/.bin/hotplate');
  await tryLint(project, hotplate);
  await tryOpen(project, hotplate);
  await tryLibrary(project);
  if (name === 'tarball') await tryNeovim(project);
  report(`From ${name} into a project: all that was tried works`);
}

async function tryGlobally(name, source) {
  const prefix = join(scratch, `global-${name}`);
  mkdirSync(prefix);
  await run(scratch, 'npm', 'install', '--global', '--prefix', prefix, '--prefer-offline', source);

  const hotplate = join(prefix, 'bin/hotplate');
  await tryLint(prefix, hotplate);
  await tryOpen(prefix, hotplate);
  report(`From ${name} with --global: lint and open work`);
}

function report(success) {
  console.log(`${success} (${Math.round((Date.now() - started) / 1000)} s).`);
}

async function tryLint(project, hotplate) {
  const [starter] = readdirSync(join(checkout, 'public/examples'));
  cpSync(join(checkout, 'public/examples', starter), join(project, 'stack.yaml'));
  await run(project, hotplate, 'lint', 'stack.yaml');
  writeFileSync(join(project, 'faulty.yaml'), 'heat_template_version: 2018-08-31\nresources:\n  web: {}\n');
  await assert.rejects(run(project, hotplate, 'lint', 'faulty.yaml'), { code: 1, stdout: /faulty\.yaml/ });
}

async function tryOpen(project, hotplate) {
  const words = ['open', 'stack.yaml', '--port', '0', '--no-browser'];
  const server = spawn(hotplate, words, {
    cwd: project,
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 300_000,
  });
  const exit = once(server, 'exit');
  try {
    const { value: printed } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    const url = new URL(printed);
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
    assert.match((await fetch(new URL(script, url))).headers.get('content-type'), /javascript/);

    const reply = await fetch(new URL('/api/folder/read', url), {
      method: 'POST',
      headers: { authorization: `Bearer ${url.searchParams.get('token')}` },
      body: JSON.stringify({ paths: ['stack.yaml'] }),
    });
    assert.equal((await reply.json()).files[0].text, readFileSync(join(project, 'stack.yaml'), 'utf8'));
  } finally {
    server.kill();
  }
  assert.deepEqual(await exit, [0, null]);
}

/** Drives the language server from real Neovim, set up as the manual says. */
async function tryNeovim(project) {
  const shop = join(project, 'shop');
  cpSync(join(checkout, 'examples/shop'), shop, { recursive: true });
  writeFileSync(join(project, 'init.lua'), exampleIn('docs/guides/other-editors.md', 'lua'));
  const PATH = `${join(project, 'node_modules/.bin')}${delimiter}${process.env.PATH}`;
  const script = join(checkout, 'scripts/try-neovim.lua');
  const words = ['--headless', '--clean', '-n', '-u', '../init.lua', '-S', script];
  await promisify(execFile)('nvim', words, { cwd: shop, env: { ...process.env, PATH }, timeout: 300_000 });
}

function exampleIn(page, language) {
  return new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(
    readFileSync(join(checkout, page), 'utf8'),
  )[1];
}

/** Compiles and runs the example in the library's page, and expects the output shown there. */
async function tryLibrary(project) {
  const block = (language) => exampleIn('docs/reference/library.md', language);
  const misuse =
    "import { lint } from 'hotplate';\n// @ts-expect-error\nexport const lines: string[] = lint('');\n";
  writeFileSync(join(project, 'example.ts'), block('ts'));
  writeFileSync(join(project, 'misuse.ts'), misuse);
  const tsc = join(checkout, 'node_modules/.bin/tsc');
  await run(project, tsc, '--strict', '--module', 'nodenext', 'example.ts', 'misuse.ts');
  assert.equal(await run(project, process.execPath, 'example.js'), block('text'));
}

async function run(cwd, program, ...words) {
  return (await promisify(execFile)(program, words, { cwd })).stdout;
}

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const read = (path) => readFileSync(path, 'utf8');

const MANUAL = filesIn('docs').filter((path) => path.endsWith('.md'));
const PAGES = [...readdirSync('.').filter((name) => name.endsWith('.md')), ...MANUAL];

/** A path from the top of the repository, such as `src/hot/index.ts`. */
const FULL_PATH =
  /(?<![\w./-])(?:src|e2e|bench|tools|examples|docs|\.ci)\/[\w./-]*|(?<![\w./-])scripts\/[\w-]+\.(?:js|py)/g;
/** A path that leaves out `src/`, such as `hot/syntax`. Only a whole code span counts as one. */
const SHORT_PATH = /(?<=`)(?:hot|layout|diagram|protocol|worker|storage|store|ui|cli)\/[\w./-]+(?=`)/g;

const withoutCodeBlocks = (text) => text.replace(/^ *```[\s\S]*?^ *```/gm, '');

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(page) {
  return Array.from(withoutCodeBlocks(read(page)).matchAll(/^#+ (.*)$/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

/** The links and pictures of a page that point into the repository. */
function linksOf(page) {
  return Array.from(withoutCodeBlocks(read(page)).matchAll(/\]\((?!https?:)([^)\s]+)\)/g), ([, link]) => {
    const [path, anchor] = link.split('#');
    return { link, file: path ? join(dirname(page), path) : page, anchor };
  });
}

test('every link in the docs leads to a file and a heading that exist', () => {
  const broken = PAGES.flatMap((page) =>
    linksOf(page)
      .filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)))
      .map(({ link }) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test('every source path that the docs name exists', () => {
  // The changelog may name files that have gone.
  const missing = PAGES.filter((page) => page !== 'CHANGELOG.md').flatMap((page) => {
    const text = read(page);
    return [...(text.match(FULL_PATH) ?? []), ...(text.match(SHORT_PATH) ?? []).map((path) => `src/${path}`)]
      .map((path) => path.replace(/\.$/, ''))
      .filter((path) => !existsSync(path))
      .map((path) => `${page}: ${path}`);
  });
  expect(missing).toEqual([]);
});

test('every page that the code names exists', () => {
  const code = ['src', 'scripts', 'bench', 'e2e']
    .flatMap(filesIn)
    .filter((path) => /\.(tsx?|js)$/.test(path));
  const missing = code.flatMap((path) =>
    (read(path).match(/(?<![\w/])docs\/[\w/-]+\.md/g) ?? [])
      .filter((page) => !existsSync(page))
      .map((page) => `${path}: ${page}`),
  );
  expect(missing).toEqual([]);
});

test('the index of the manual lists every page', () => {
  const listed = ['docs/README.md', ...linksOf('docs/README.md').map(({ file }) => file)];
  expect(MANUAL.filter((page) => !listed.includes(page))).toEqual([]);
});

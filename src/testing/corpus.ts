// Reads the third-party templates. Only `*.corpus.test.ts` and `*.corpus.spec.ts` may import this file.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { SHARED } from '../../scripts/corpus.js';
import { toLf } from '../hot/files';

export { SHARED };

export const readShared = (path) => readFileSync(join(SHARED, path), 'utf8');

export const readJsonLines = (path) =>
  readShared(path)
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** Every corpus template, with what Heat says of it. */
export function corpus() {
  return readJsonLines('corpus/expected.jsonl').map((expected) => {
    const bytes = readFileSync(join(SHARED, 'corpus', expected.path));
    return { ...expected, bytes, text: bytes.toString('utf8') };
  });
}

/** Some templates of the corpus hold dates that had passed when Heat judged them, so tests use a later day. */
const TODAY = '2026-01-01';

/** Each template of a folder of the corpus, with Heat's report. `launch` has the values that heat-oracle made up, and `bare` does not. */
export function judgedTemplates(folder = 'corpus') {
  const readFile = (path) => {
    const file = join(SHARED, folder, path);
    return existsSync(file) && statSync(file).isFile() ? readFileSync(file, 'utf8') : undefined;
  };
  const lines = readFile('templates.list')
    .split('\n')
    .filter((line) => /^[^#\s]/.test(line));
  return readJsonLines(`${folder}/expected.jsonl`).map((heat, index) => {
    const given = Array.from(lines[index].matchAll(/-P (\w+)=(\S+)/g), ([, name, value]) => [name, value]);
    const generated = Object.entries(heat.generated ?? {}).filter(([, value]) => value !== null);
    const { path, environments } = heat;
    const bare = { path, environments, readFile, today: TODAY, parameters: Object.fromEntries(given) };
    const launch = { ...bare, parameters: Object.fromEntries([...generated, ...given]) };
    return { path, heat, text: toLf(readFile(path)), launch, bare };
  });
}

/** The launches were made with these types mapped to OS::Heat::None. */
function withStubs({ environments, parameters, path, stubbed }, readFile) {
  const stubs = JSON.stringify({
    resource_registry: Object.fromEntries(stubbed.map((type) => [type, 'OS::Heat::None'])),
  });
  return {
    path,
    clientParameters: parameters,
    environments: [...environments, 'stubs.json'],
    readFile: (file) => (file === 'stubs.json' ? stubs : readFile(file)),
  };
}

/** Returns each launch of the corpus that a real cloud completed, with the resources that it reported. */
export const completedLaunches = () => launches().filter(({ isComplete }) => isComplete);

/** Returns each launch of the corpus that failed on a real cloud, with the reason. */
export const failedLaunches = () => launches().filter(({ isComplete }) => !isComplete);

function launches() {
  const { readFile } = judgedTemplates()[0].launch;
  return readJsonLines('corpus/built.jsonl').map((each) => ({
    path: each.path,
    text: readFile(each.path).replaceAll('\r\n', '\n'),
    launch: withStubs(each, readFile),
    resources: each.resources,
    isComplete: each.status === 'CREATE_COMPLETE',
    reason: each.reason,
  }));
}

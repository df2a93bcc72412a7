import { expect, test } from 'vitest';
import { builtBy, compareBuilt } from '../testing/built';
import { judged, readJsonLines } from '../testing/corpus';
import { groupBy } from './model';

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

test('each completed launch has the things that a real cloud made, and no field is stated wrongly', () => {
  const [
    {
      launch: { readFile },
    },
  ] = judged();
  const launches = readJsonLines('corpus/built.jsonl').filter(({ status }) => status === 'CREATE_COMPLETE');
  const results = launches.map((launch) => {
    const text = readFile(launch.path).replaceAll('\r\n', '\n');
    const result = compareBuilt(
      builtBy(text, withStubs(launch, readFile), { showHidden: true }),
      launch.resources,
    );
    return { ...result, wrong: result.wrong.map((fault) => `${launch.path}: ${fault}`) };
  });
  const all = (part) => results.flatMap((result) => result[part]);
  const tally = (part) =>
    Object.fromEntries(Array.from(groupBy(all(part), String), ([label, some]) => [label, some.length]));
  expect(all('wrong')).toEqual([]);
  expect({
    launches: launches.length,
    fields: all('fields').length,
    joins: all('joins').length,
    fieldsLeftOut: tally('fieldsLeftOut'),
    joinsLeftOut: tally('joinsLeftOut'),
  }).toMatchInlineSnapshot();
});

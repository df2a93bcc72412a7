import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { dice, SEED } from '../../../testing/dice';
import { judged } from '../../../testing/heat';
import { askHeatAboutFiles, nested } from '../../../testing/nesting';
import { hasOracle, SHARED } from '../../../testing/shared';
import { isKnown, Stack } from '../../evaluate';
import { kindOf } from '../../kinds';
import { read, resourcesNeededBy } from '../../model';
import { at, children, equal } from '../../syntax';
import { stackAt } from '../../tree';
import { withAccessories } from '..';

/** With `HOTPLATE_TRIALS=1`, every corpus template that Heat would create is cut, and not just a sample. */
const SHARE = process.env.HOTPLATE_TRIALS ? 1 : 0.05;

/** The refusals that a user would accept. */
const FAIR = {
  cycle: /would make a cycle/,
  siblings: /only finds .* in its own stack/,
  single: /only one (can|of it)/,
  alias: /through \*|through a << merge|uses it as \*|still uses/,
  computed: /computes (the name|what it reads)/,
  'missing name': /which is not there/,
  facade: /resource_facade/,
};

/** One resource, one with its neighbours, and a server as a group. */
function selections(template, { pick, chance }) {
  const names = [...template.resources.keys()];
  const centre = pick(names);
  const isNeighbour = (name) =>
    resourcesNeededBy(template, centre).includes(name) || resourcesNeededBy(template, name).includes(centre);
  const server = pick(names.filter((name) => kindOf(template.resources.get(name).type).role === 'server'));
  return [
    { names: [pick(names)] },
    { names: [centre, ...names.filter((name) => isNeighbour(name) && chance(0.6))] },
    ...(server ? [{ names: withAccessories(template, [server]), count: 2 }] : []),
  ];
}

/** The properties that were known before the move, and that are something else after it. */
function changedValues(before, after, { names, count }) {
  const inside = stackAt(after, count ? ['part', '0'] : ['part'], 'verbatim');
  return names
    .filter((name) => before.evaluator.isEnabled(name))
    .flatMap((name) =>
      children(at(before.template.resources.get(name).body, 'properties')).flatMap(([key, written]) => {
        const was = before.evaluator.resolve(written);
        const is = inside.evaluator.resolve(at(inside.template.resources.get(name).body, 'properties', key));
        const mayDiffer = (count && key === 'name') || key === 'resource_def' || key === 'resource';
        return was === undefined || !isKnown(was) || mayDiffer || equal(was, is) ? [] : `${name}.${key}`;
      }),
    );
}

function fixture() {
  const text = readFileSync('src/testing/web-stack.yaml', 'utf8');
  const { template } = read(text);
  const web = withAccessories(template, ['web']);
  const requests = [
    { names: web },
    { names: web, count: 3 },
    { names: ['disk', 'mount'] },
    { names: ['disk'] },
    { names: ['net', 'subnet', 'router', 'uplink'] },
    { names: [...template.resources.keys()] },
  ];
  const launch = { path: 'own/stack.yaml', environments: [], parameters: {}, readFile: () => undefined };
  return requests.map((request) => ({ text, launch, request }));
}

function sample() {
  const random = dice(SEED);
  return judged()
    .filter(
      ({ heat }) => heat.create?.valid && Object.keys(heat.resources).length > 0 && random.chance(SHARE),
    )
    .flatMap(({ text, launch }) =>
      selections(read(text).template, random).map((request) => ({ text, launch, request })),
    );
}

describe.skipIf(!hasOracle)('Heat', () => {
  test('would create what is extracted or grouped, with the same values', { timeout: 0 }, () => {
    const [files, lines, labels, faults, counts] = [{}, [], [], [], {}];
    const tally = (outcome) => Object.assign(counts, { [outcome]: (counts[outcome] ?? 0) + 1 });

    for (const [index, { text, launch, request }] of [...fixture(), ...sample()].entries()) {
      const label = `${launch.path} ${JSON.stringify(request)}`;
      const result = nested(
        text,
        { ...request, file: `${index % 2 ? 'lib/' : ''}part${index}.yaml` },
        launch,
      );
      if (!result.ok) {
        const fair = Object.keys(FAIR).find((name) => FAIR[name].test(result.reason));
        if (fair && !launch.path.startsWith('own/')) tally(`refused: ${fair}`);
        else faults.push(`${label}: ${result.reason}`);
        continue;
      }
      const path = launch.path.replace(/[^/]*$/, `whole${index}.yaml`);
      const values = `values${index}.yaml`;
      Object.assign(files, {
        [path]: result.text,
        [result.child.path]: result.child.text,
        [values]: JSON.stringify({ parameters: launch.parameters }),
      });
      lines.push([path, ...[...(launch.environments ?? []), values].map((file) => `-e ${file}`)].join(' '));
      labels.push([label, request.count ? 'grouped' : 'extracted']);

      const before = Stack.root(read(text).template, launch);
      const readFile = (file) => files[file] ?? launch.readFile(file);
      const after = Stack.root(read(result.text).template, { ...launch, readFile });
      faults.push(...changedValues(before, after, request).map((place) => `${label}: changes ${place}`));
    }

    // The check must reach the new file: with an empty one, the first result is not accepted.
    files['alone/whole.yaml'] = files['own/whole0.yaml'];
    files['alone/part0.yaml'] = 'heat_template_version: 2018-08-31\n';
    const [control, ...reports] = askHeatAboutFiles(
      ['alone/whole.yaml', ...lines],
      files,
      join(SHARED, 'corpus'),
    );
    expect(control.create.valid).toBe(false);

    for (const [index, { create }] of reports.entries()) {
      const [label, kind] = labels[index];
      if (create.valid) tally(kind);
      else faults.push(`${label}: ${create.error?.message ?? create.unjudged}`);
    }
    if (process.env.HOTPLATE_TRIALS) console.table(counts);
    expect(faults).toEqual([]);
    expect(counts.extracted).toBeGreaterThan(20);
    expect(counts.grouped).toBeGreaterThan(3);
  });
});

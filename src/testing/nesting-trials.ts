import { expect } from 'vitest';
import { isKnown } from '../hot/evaluate';
import { read } from '../hot/model';
import { Stack } from '../hot/stack';
import { at, children, equal } from '../hot/syntax';
import { askHeatAboutFiles, nested } from './nesting';

/** These reasons for refusing a move are legitimate. Any other reason fails the test. */
const LEGITIMATE_REFUSALS = {
  cycle: /would make a cycle/,
  siblings: /only finds .* in its own stack/,
  single: /only one (can|of it)/,
  alias: /through \*|through a << merge|uses it as \*|still uses/,
  computed: /computes (the name|what it reads)/,
  'missing name': /which is not there/,
  facade: /resource_facade/,
};

/** The properties that were known before the move, and that are something else after it. */
function changedValues(before, after, { names, count }) {
  const inside = after.find(count ? ['part', '0'] : ['part']).nested.stack;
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

/**
 * Makes each move (`{text, launch, request}`) and has Heat check the result, on top of a copy of the folder `base`.
 * Returns what went wrong, and how often each outcome came about.
 */
export function tryNesting(moves, base = undefined) {
  const [files, lines, labels, faults, counts] = [{}, [], [], [], {}];
  const tally = (outcome) => Object.assign(counts, { [outcome]: (counts[outcome] ?? 0) + 1 });
  let first: { path: string; file: string };

  for (const [index, { text, launch, request }] of moves.entries()) {
    const label = `${launch.path} ${JSON.stringify(request)}`;
    const file = `${index % 2 ? 'lib/' : ''}part${index}.yaml`;
    const result = nested(text, { ...request, file }, launch);
    if (!result.ok) {
      const fair = Object.keys(LEGITIMATE_REFUSALS).find((name) =>
        LEGITIMATE_REFUSALS[name].test(result.reason),
      );
      if (fair) tally(`refused: ${fair}`);
      else faults.push(`${label}: ${result.reason}`);
      continue;
    }
    const path = launch.path.replace(/[^/]*$/, `whole${index}.yaml`);
    first ??= { path, file };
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

  // As a control, Heat must refuse the first result when its new nested template is empty.
  files['alone/whole.yaml'] = files[first.path];
  files[`alone/${first.file}`] = 'heat_template_version: 2018-08-31\n';
  const [control, ...reports] = askHeatAboutFiles(['alone/whole.yaml', ...lines], files, base);
  expect(control.create.valid).toBe(false);

  for (const [index, { create }] of reports.entries()) {
    const [label, kind] = labels[index];
    if (create.valid) tally(kind);
    else faults.push(`${label}: ${create.error?.message ?? create.unjudged}`);
  }
  return { faults, counts };
}

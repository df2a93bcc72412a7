/** Works out one update, from the files of both sides. */

import { join, resolve } from 'node:path';
import { type Impact, impactOf, type TrafficImpact, trafficImpactOf } from '../../hot/impact';
import { isUrl, readTemplate, type Template } from '../../hot/model';
import { type Launch, Stack } from '../../hot/stack';
import { errorsIn } from '../fail-on-errors';
import { CommandError, REFUSED } from '../failure';
import { type Input, readInput, templateIn } from '../input';
import { launcher } from '../launch';
import { expectInProject } from '../project-boundary';
import { rebaseLaunch } from '../rebase-launch';
import { locateEnvironment, type Update } from './plan';
import type { Both, DiffSource, SideName } from './source';

export type Pair = readonly [name: string, value: string];

export interface Values {
  readonly shared: readonly Pair[];
  readonly own: Both<readonly Pair[]>;
}

/** The template, environments and values of one side of an update. */
export interface ComparedVersion {
  /** Undefined if this side does not have the stack. */
  readonly input: Input | undefined;
  readonly template: Template;
  readonly launch: Launch;
  /** The names of its environments in messages. */
  readonly environments: readonly string[];
  /** The parameters that were given a value on the command line, including any that the template does not declare. */
  readonly givenNames: readonly string[];
  /** The files that the comparison has asked for, relative to the side's base folder. */
  readonly filesRead: ReadonlySet<string>;
}

export interface StackComparison extends Both<ComparedVersion> {
  readonly impact: Impact;
  readonly traffic: TrafficImpact;
  /** Files that both sides lack, and that could differ because each side looks for them in its own folder or revision. */
  readonly uncompared: readonly string[];
}

export async function compare(
  update: Update,
  sources: Both<DiffSource>,
  values: Values,
): Promise<StackComparison> {
  const [before, after] = [
    await readVersion('old', update, sources, values),
    await readVersion('new', update, sources, values),
  ];
  const oldStack = Stack.root(before.template, before.launch);
  for (const [index, { fault }] of oldStack.tree.environmentFiles.entries())
    if (fault)
      throw new CommandError(`${before.environments[index]}:${fault.line ?? 1}: ${fault.message}`, REFUSED);
  const newStack = Stack.root(after.template, after.launch);
  const impact = impactOf(oldStack, newStack);
  const errors = after.input ? errorsIn(after.input, after.launch) : [];
  const differsBySide = (file: string): boolean =>
    !isUrl(file) &&
    (sources.old.tree !== sources.new.tree ||
      resolve(sources.old.base, file) !== resolve(sources.new.base, file));
  return {
    old: before,
    new: after,
    impact: { ...impact, failures: [...errors, ...impact.failures] },
    traffic: trafficImpactOf(oldStack, newStack),
    uncompared: impact.unseen.files.filter(differsBySide),
  };
}

async function readVersion(
  side: SideName,
  update: Update,
  sources: Both<DiffSource>,
  values: Values,
): Promise<ComparedVersion> {
  const [source, root] = [sources[side], update.root[side]];
  const filesRead = new Set<string>();
  if (root === undefined || source.kind === 'absent')
    return {
      input: undefined,
      template: readTemplate({}),
      launch: {},
      environments: [],
      givenNames: [],
      filesRead,
    };
  const { base, tree } = source;
  const file = source.kind === 'folder' ? join(base, root) : source.path;
  const input = source.kind === 'folder' ? await readInput(file, tree) : source.input;
  const environments = update.environments[side].map((path) => locateEnvironment(path, source, sources));
  const options = { environment: environments, parameter: values.shared };
  const named = (await launcher(options, [sources.old.base, sources.new.base], tree))(file);
  expectInProject(named);
  const template = templateIn(input);
  const launch = rebaseLaunch(named, base);
  // A value goes only to the roots that declare it, since a change may add or drop a parameter.
  const pairs = [...Object.entries(launch.clientParameters ?? {}), ...values.own[side]];
  return {
    input,
    template,
    environments: environments.map((path) => tree.nameOf(path)),
    givenNames: pairs.map(([name]) => name),
    filesRead,
    launch: {
      ...launch,
      path: root,
      clientParameters: Object.fromEntries(pairs.filter(([name]) => template.parameters.has(name))),
      readFile: (path) => {
        filesRead.add(path);
        return launch.readFile?.(path);
      },
    },
  };
}

/** Such as "old/main.yaml (old/prod.yaml) with new/main.yaml (new/prod.yaml)". */
export function describeComparison(comparison: StackComparison): string {
  return `${describeVersion(comparison.old)} with ${describeVersion(comparison.new)}`;
}

export function describeVersion({ input, environments }: ComparedVersion): string {
  return input ? `${input.name} (${environments.join(', ') || 'no environment'})` : 'no stack';
}

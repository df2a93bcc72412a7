import { launchFor, outerStack } from '../hot/analyse';
import type { FileForms } from '../hot/files';
import { type Impact, impactOf, trafficImpactOf } from '../hot/impact';
import { readCachedFile, readTemplate, type WithheldValues } from '../hot/model';
import { type Totals, totalsOf } from '../hot/network';
import { type LaunchField, launchForm, withEnvironmentDefault } from '../hot/preview';
import type { Files } from '../hot/project';
import { type ResourcePath, Stack } from '../hot/stack';

type Values = Readonly<Record<string, string>>;

/** One side of an update. */
export interface SideRequest {
  readonly files: Files;
  readonly root: string;
  readonly environments: readonly string[];
  readonly parameters: Values;
  readonly placeholders: Values;
  readonly forms?: FileForms | undefined;
  /** The hidden values of the running stack that this side stands for, or updates. */
  readonly withheld?: WithheldValues | undefined;
}

export type Comparison =
  /** `fields` are the baseline's parameters. */
  | { readonly status: 'compared'; readonly impact: Impact; readonly fields: readonly LaunchField[] }
  | { readonly status: 'unreadable'; readonly side: 'before' | 'after' };

/** Works out what an update from one side to the other does to each resource. */
export function compareStacks(before: SideRequest, after: SideRequest): Comparison {
  const launchOld = launcher(before);
  const [bare, stack] = [launchOld({}), launcher(after)(after.parameters)];
  if (!bare || !stack) return { status: 'unreadable', side: bare ? 'after' : 'before' };

  const fields = launchForm(bare.template).flatMap((group) =>
    group.fields.map((field) => withEnvironmentDefault(field, bare)),
  );
  const old = launchOld(before.parameters) ?? bare;
  return {
    status: 'compared',
    impact: { ...impactOf(old, stack), traffic: trafficImpactOf(old, stack) },
    fields,
  };
}

/** Adds up one side of an update, without the resources at the paths in `leftOut` and all that they hold. */
export function totalSide(side: SideRequest, leftOut: readonly ResourcePath[]): Totals | undefined {
  const stack = launcher(side)(side.parameters);
  return stack && totalsOf(stack, leftOut);
}

function launcher(request: SideRequest): (parameters: Values) => Stack | undefined {
  const { files, root, environments, placeholders, forms, withheld } = request;

  const options = { files: Object.fromEntries(files), environments, root, forms, withheld };
  return (parameters) =>
    outerStack({ ...options, via: { root, parameters, placeholders } }) ??
    (readCachedFile(files.get(root) ?? '', root).status === 'empty'
      ? Stack.root(readTemplate({}), launchFor(options))
      : undefined);
}

import { launchFor, outerStack } from '../hot/analyse';
import { Stack } from '../hot/evaluate';
import type { FileForms } from '../hot/files';
import { type Impact, impactOf } from '../hot/impact';
import { readOther, readTemplate, type WithheldValues } from '../hot/model';
import { type LaunchField, launchForm, underEnvironments } from '../hot/preview';

type Values = Readonly<Record<string, string>>;

/** One side of an update. */
export interface SideRequest {
  /** The files that differ from the last request's, and those that are gone since. */
  readonly changed: ReadonlyMap<string, string>;
  readonly gone: readonly string[];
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

/** Holds its own copy of both sides' files. It has a worker to itself, so that it never holds up a drawing. */
export class Comparer {
  private readonly files = { before: new Map<string, string>(), after: new Map<string, string>() };

  compare(before: SideRequest, after: SideRequest): Comparison {
    const launchOld = launcher(this.files.before, before);
    const [bare, stack] = [launchOld({}), launcher(this.files.after, after)(after.parameters)];
    if (!bare || !stack) return { status: 'unreadable', side: bare ? 'after' : 'before' };

    const fields = launchForm(bare.template).flatMap((group) =>
      group.fields.map((field) => underEnvironments(field, bare)),
    );
    const old = launchOld(before.parameters) ?? bare;
    return { status: 'compared', impact: impactOf(old, stack), fields };
  }
}

function launcher(
  texts: Map<string, string>,
  request: SideRequest,
): (parameters: Values) => Stack | undefined {
  const { changed, gone, root, environments, placeholders, forms, withheld } = request;
  for (const path of gone) texts.delete(path);
  for (const [path, text] of changed) texts.set(path, text);
  const options = { files: Object.fromEntries(texts), environments, root, forms, withheld };
  return (parameters) =>
    outerStack({ ...options, via: { root, parameters, placeholders } }) ??
    (readOther(texts.get(root) ?? '', root).status === 'empty'
      ? Stack.root(readTemplate({}), launchFor(options))
      : undefined);
}

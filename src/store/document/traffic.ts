/** Allows traffic, takes it away, and puts servers behind load balancers, in whichever files that takes, as one undo step. */
import {
  addBalancer,
  allow,
  type BalancerRequest,
  type JoinRequest,
  joinPool,
  revoke,
  type StackEdited,
} from '../../hot/edits';
import { networkOf } from '../../hot/network';
import { newPathError } from '../../hot/project';
import type { Stack } from '../../hot/stack';
import { type Refusal, refuse } from '../../hot/syntax';
import type { TrafficRoute } from '../../hot/topology';
import type { Question } from '../../hot/traffic';
import { counted } from '../../hot/words';
import type { Workspace } from '../../storage';
import { newFile } from '../persistence/workspaces';
import { fileAt, getState, withFile } from '../state';
import { notifyRefusal } from '../view/refusals';
import { commit } from './commit';
import { drawnTopStack } from './drop-plans';
import { flushPendingInput } from './pending-input';

/** The notice spells out this many side effects. The Changes panel lists them all. */
const MAX_NAMED = 4;

/** If it is refused, the refusal is returned for the caller to show. */
export function allowTraffic(question: Question): Refusal | undefined {
  return editStack((top, text) => allow(top, text, question));
}

export function addLoadBalancer(request: BalancerRequest): Refusal | undefined {
  return editStack((top, text) => addBalancer(top, text, request));
}

/** Returns the names of the root's resources that are servers, or hold some. */
export function pathsWithServers(): string[] {
  const top = drawnTopStack();
  const servers = top ? [...networkOf(top).servers.values()] : [];
  return [
    ...new Set(servers.flatMap(({ isOutside, source }) => (isOutside ? [] : source.resource.slice(0, 1)))),
  ];
}

export function putInPool(request: JoinRequest): Refusal | undefined {
  return editStack((top, text) => joinPool(top, text, request));
}

export function revokeTraffic({ causes }: TrafficRoute): void {
  const rules = causes.flatMap(({ source, isRemovable }) => (isRemovable ? source : []));
  const refusal = editStack((top, text) => revoke(top, text, rules));
  if (refusal) notifyRefusal(refusal);
}

function editStack(change: (top: Stack, text: string) => StackEdited | Refusal): Refusal | undefined {
  flushPendingInput();
  const { workspace, shown } = getState();
  const [top, root] = [drawnTopStack(), fileAt(workspace, shown.drawing?.top)];
  if (!top || !root || shown.drawing?.analysis.status !== 'template') return refuse('Fix the YAML first.');
  const result = change(top, root.text);
  if (!result.ok) return result;
  const added = [...result.texts.keys()].filter((path) => !fileAt(workspace, path));
  const taken = workspace.files.map(({ path }) => path);
  for (const path of added) {
    const fault =
      top.tree.textOf(path) === undefined
        ? newPathError(path, taken)
        : `${path} is not among the files of this workspace, so it cannot be edited.`;
    if (fault) return refuse(fault);
  }

  const { label, sideEffects, texts } = result;
  const [first, ...others] = workspace.files;
  const grown: Workspace = {
    ...workspace,
    files: [first, ...others, ...added.map((path) => newFile(path, '', root.form))],
  };
  const edited = [...texts].reduce((all, [path, text]) => withFile(all, path, { text }), grown);
  const rest = sideEffects.length - MAX_NAMED;
  const more = rest > 0 ? [`Changes lists ${counted(rest, 'more effect')}.`] : [];
  const text = [`${label}.`, ...sideEffects.slice(0, MAX_NAMED), ...more].join(' ');
  commit({ label, workspace: edited }, { notice: { tone: 'info', text } });
  return undefined;
}

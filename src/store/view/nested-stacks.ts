/** Going into nested templates, and out again. */
import { callerIn, outerStack, stackFor } from '../../hot/analyse';
import { fileOf, innermost, type ResourceInstance } from '../../hot/stack';
import { analysisOptions } from '../analysis/options';
import { readActive } from '../document/source';
import { notifyError } from '../notices';
import { getState, type NestedRoute, setState } from '../state';
import { showNestedFile } from './scopes';
import { selectionOf } from './selection';

/**
 * Shows the nested template behind a resource of the file on show, with the values that it is passed.
 * `members` picks one of a group, and one of that if it is a group too. Without them it is the first.
 */
export function goInside(resource: string, ...members: readonly string[]): void {
  const reading = readActive();
  if (reading.status !== 'template') {
    notifyError('Fix the YAML first: what a resource is given cannot be read out of this text.');
    return;
  }
  const state = getState();
  const options = analysisOptions(state);
  const chosen = stackFor(reading.template, options).descendant([resource, ...members]);
  const branch = chosen && innermost(chosen);
  const file = branch && fileOf(branch);
  if (!branch || file === undefined) notifyError(`${resource} has no nested template to go into.`);
  else if (file === state.workspace.active) notifyError(`${resource} is made from this very template.`);
  else if (!branch.nestedTemplate?.reading)
    notifyError(`${file} is not in this workspace, so there is nothing to go into.`);
  else showNestedFile(file, routeTo(branch, callerIn(options)));
}

function routeTo(
  { path: resourcePath }: ResourceInstance,
  caller: ResourceInstance | undefined,
): NestedRoute {
  const { workspace } = getState();
  const { route: way } = getState().shown;
  return caller
    ? { root: way?.root ?? workspace.root, resourcePath }
    : { root: workspace.active, resourcePath };
}

function isOpen(file: string | undefined): file is string {
  return getState().workspace.files.some(({ path }) => path === file);
}

/**
 * Goes out to a template in the breadcrumbs, and selects the resource that was entered from it. The root is at
 * depth 0.
 */
export function goOut(depth = (getState().shown.drawing?.analysis.via?.crumbs.length ?? 0) - 1): void {
  const via = getState().shown.drawing?.analysis.via;
  const left = via?.crumbs[depth];
  if (!via || !left) return;
  const { file = via.root, resourcePath = [] } = via.crumbs[depth - 1] ?? {};
  showNestedFile(file, { root: via.root, resourcePath });
  setState({ shown: { selection: selectionOf('resources', left.resource) } });
}

/** Shows the same nested stack in another member of a group in the breadcrumbs. */
export function switchMember(depth: number, member: string): void {
  const via = getState().shown.drawing?.analysis.via;
  const [crumb, last] = [via?.crumbs[depth], via?.crumbs.at(-1)];
  if (!via || !crumb || !last) return;
  const resourcePath = last.resourcePath.with(crumb.resourcePath.length - 1, member);
  // The members of a chain have templates of their own.
  const root = outerStack(analysisOptions(getState()));
  const there =
    root && (root.find(resourcePath) ?? root.find(resourcePath.slice(0, crumb.resourcePath.length)));
  const file = there && fileOf(there);
  if (there && isOpen(file)) showNestedFile(file, { root: via.root, resourcePath: there.path });
  else notifyError(`Member ${member} of ${crumb.resource} has no template in this workspace.`);
}

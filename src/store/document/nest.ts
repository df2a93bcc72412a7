import { stackFor } from '../../hot/analyse';
import {
  isRepeat,
  type NestRequest,
  type NestResult,
  nest,
  type RepeatResult,
  repeatNested,
} from '../../hot/edits';
import { resourceId } from '../../hot/graph';
import { baseName, newPathError } from '../../hot/project';
import { type Refusal, refuse } from '../../hot/syntax';
import type { Positions } from '../../layout';
import { analysisOptions } from '../analysis/options';
import { notify } from '../notices';
import { newFile } from '../persistence/workspaces';
import { activeFile, getState } from '../state';
import { selectionOf } from '../view/selection';
import { commit } from './commit';
import { readActive, sourceFor } from './source';

/** It has no child if a nested template is repeated as it is. */
export type NestPlan = RepeatResult & Partial<Pick<NestResult, 'child'>>;

/** Plans moving resources to a nested template. `text` is the new source of the file on show, with any directives. */
export function planNesting(request: NestRequest): NestPlan | Refusal {
  const reading = readActive();
  if (reading.status !== 'template')
    return refuse('Fix the YAML first: resources cannot be moved out of text that cannot be read.');
  const stack = stackFor(reading.template, analysisOptions(getState()));
  const done: NestPlan | Refusal = (isRepeat(stack, request) ? repeatNested : nest)(
    reading.document,
    stack,
    request,
  );
  if (!done.ok) return done;
  const taken = getState().workspace.files.map(({ path }) => path);
  const fault = done.child && newPathError(done.child.path, taken);
  if (fault) return refuse(fault);
  const text = sourceFor(done.text);
  return typeof text === 'string' ? { ...done, text } : text;
}

/** Writes both files as one undo step. */
export function applyNesting(request: NestRequest): Refusal | undefined {
  const done = planNesting(request);
  if (!done.ok) return done;
  const { positions, form } = activeFile();
  const { child } = done;
  const [first, ...others] = getState().workspace.files;
  const isDone = commit(
    {
      label: done.label,
      text: done.text,
      positions: withPlaceOfMoved(positions, request),
      workspace: child && { files: [first, ...others, newFile(child.path, child.text, form)] },
    },
    {
      shown: {
        selection: selectionOf('resources', request.name),
        cueWhenDrawn: { kind: 'show', ids: [resourceId(request.name)] },
      },
    },
  );
  if (isDone && child) notify(`${baseName(child.path)} is new. Double-click ${request.name} to go inside.`);
  return undefined;
}

/** The new card stands where the first of the selected ones did. */
function withPlaceOfMoved(positions: Positions, { names, name }: NestRequest): Positions {
  const place = names.map((each) => positions[resourceId(each)]).find((each) => each !== undefined);
  return place ? { ...positions, [resourceId(name)]: place } : positions;
}

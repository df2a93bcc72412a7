import { stackFor } from '../../hot/analyse';
import { type NestRequest, type NestResult, nest } from '../../hot/edits';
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

/** Plans moving resources to a nested template. `text` is the new source of the file on show, with any directives. */
export function planNesting(request: NestRequest): NestResult | Refusal {
  const reading = readActive();
  if (reading.status !== 'template')
    return refuse('Fix the YAML first: resources cannot be moved out of text that cannot be read.');
  const done = nest(reading.document, stackFor(reading.template, analysisOptions(getState())), request);
  if (!done.ok) return done;
  const taken = getState().workspace.files.map(({ path }) => path);
  const fault = newPathError(done.child.path, taken);
  if (fault) return refuse(fault);
  const text = sourceFor(done.text);
  return typeof text === 'string' ? { ...done, text } : text;
}

/** Writes both files as one undo step. */
export function applyNesting(request: NestRequest): Refusal | undefined {
  const done = planNesting(request);
  if (!done.ok) return done;
  const { positions, form } = activeFile();
  const { path, text } = done.child;
  const [first, ...others] = getState().workspace.files;
  const isDone = commit(
    {
      label: done.label,
      text: done.text,
      positions: withPlaceOfMoved(positions, request),
      workspace: { files: [first, ...others, newFile(path, text, form)] },
    },
    {
      shown: {
        selection: selectionOf('resources', request.name),
        cueWhenDrawn: { kind: 'show', ids: [resourceId(request.name)] },
      },
    },
  );
  if (isDone) notify(`${baseName(path)} is new. Double-click ${request.name} to go inside.`);
  return undefined;
}

/** The new card stands where the first of the selected ones did. */
function withPlaceOfMoved(positions: Positions, { names, name }: NestRequest): Positions {
  const place = names.map((each) => positions[resourceId(each)]).find((each) => each !== undefined);
  return place ? { ...positions, [resourceId(name)]: place } : positions;
}

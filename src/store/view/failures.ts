/** Goes from an error that Heat printed to the line that caused it. */
import type { AnalysisOptions } from '../../hot/analyse';
import type { FailureLocation } from '../../hot/failures';
import { resourceId } from '../../hot/graph';
import { getState, type State, setState } from '../state';
import { goToLine } from './cursor';
import { showNestedFile } from './scopes';
import { selectionOf } from './selection';

/** Returns the root template's text and everything that it is launched with, whichever file is on show. */
export function rootLaunchOptions(
  { workspace, session: { trialValues: tried } }: State = getState(),
): AnalysisOptions & { readonly text: string } {
  const { root, environments } = workspace;
  const files = Object.fromEntries(workspace.files.map(({ path, text }) => [path, text]));
  return { text: files[root] ?? '', path: root, environments, parameters: tried, files };
}

/** Shows a failure's file as a nested stack of the root, with the cursor on the line and the card selected. */
export function goToFailure({ file, line, resource, via }: FailureLocation): void {
  const { root } = getState().workspace;
  showNestedFile(file, { root, resourcePath: via });
  goToLine(line);
  if (resource !== undefined)
    setState({
      shown: {
        selection: selectionOf('resources', resource),
        cueWhenDrawn: { kind: 'show', ids: [resourceId(resource)] },
      },
    });
}

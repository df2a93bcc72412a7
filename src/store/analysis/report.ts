import type { ReportFormat } from '../../report';
import { projectOf } from '../document/project';
import { services } from '../services';
import { getState } from '../state';

/** Asks the worker for the report on the root, with its environments and the values on trial. */
export function askReport(format: ReportFormat): Promise<string | undefined> {
  const { workspace, session } = getState();
  const { files, forms, root, environments } = projectOf(workspace);
  const options = {
    path: root,
    files: Object.fromEntries(files),
    forms,
    environments,
    parameters: session.trialValues,
  };
  return services().analysis.report(files.get(root) ?? '', options, format);
}

import { type ReactNode, useMemo, useState } from 'react';
import { expansionOf, launchFor } from '../../../hot/analyse';
import { read } from '../../../hot/model';
import { hasDirectives } from '../../../hot/preprocess';
import { createCommand, stackName } from '../../../hot/preview/create-command';
import { Stack } from '../../../hot/stack';
import {
  builtPath,
  getState,
  placeholderValues,
  type State,
  type TrialValues,
  trialValuesFor,
} from '../../../store';
import { Dialog } from '../../kit/Dialog';
import { CopyButton, type ExportDialogProps, someOf, Warning } from './parts';

interface RootLaunch {
  readonly stack: Stack;
  readonly tried: TrialValues;
  readonly needsBuilding: boolean;
}

const OVERRIDE_NOTES = {
  'last-environment':
    'An environment would override --parameter, so your values go in as one more environment.',
  'edited-copies':
    'An environment would merge its values with yours, so the command uses a temporary copy without them.',
};

export default function CommandDialog({ onClose }: ExportDialogProps): ReactNode {
  const [state] = useState(getState);
  const launch = useMemo(() => rootLaunch(state), [state]);
  return (
    <Dialog title="Command to create the stack" wide onClose={onClose}>
      {launch ? (
        <CommandForm launch={launch} workspace={state.workspace} onClose={onClose} />
      ) : (
        <p className="error-text">
          {state.workspace.root} cannot be read as a template, so its parameters are not known. Mend it first.
        </p>
      )}
    </Dialog>
  );
}

interface CommandFormProps extends ExportDialogProps, Pick<State, 'workspace'> {
  readonly launch: RootLaunch;
}

function CommandForm({ launch, workspace, onClose }: CommandFormProps): ReactNode {
  const [name, setName] = useState(stackName(workspace.name));
  const { line, missing, withheld, environmentOnly, overrides } = createCommand(
    launch.stack,
    name,
    launch.tried,
  );
  return (
    <>
      <label className="export-name">
        Stack name
        <input
          className="input"
          spellCheck={false}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      </label>
      <textarea className="input export-text" aria-label="Command" readOnly rows={4} value={line} />
      {launch.needsBuilding && (
        <Warning>
          {workspace.root} has directives that Heat cannot read. Export its built template, and put that at{' '}
          {builtPath(workspace.root)}.
        </Warning>
      )}
      {missing.length > 0 && (
        <Warning>
          Heat needs a value for {someOf(missing)}. Replace each <code>&lt;name&gt;</code>, or try values in
          Parameters first.
        </Warning>
      )}
      {withheld.length > 0 && (
        <Warning>
          What you typed for {someOf(withheld)} is hidden, and left out. Fill it in before you run this
          {overrides === 'last-environment' && ', as a JSON string'}.
        </Warning>
      )}
      {environmentOnly.length > 0 && (
        <Warning>
          Set {someOf(environmentOnly)} in an environment file: the client cannot take a name with “=”.
        </Warning>
      )}
      <p className="soft">
        {overrides && `${OVERRIDE_NOTES[overrides]} `}Run it in a POSIX shell, in the folder that holds the
        exported files.
      </p>
      <div className="dialog-actions">
        <CopyButton text={line} what="command" onCopied={onClose} />
      </div>
    </>
  );
}

/** The root as it would be launched, whichever file is on show. Undefined if it is no template. */
function rootLaunch(state: State): RootLaunch | undefined {
  const { root, environments, files, copies } = state.workspace;
  const texts = { ...copies, ...Object.fromEntries(files.map(({ path, text }) => [path, text])) };
  const tried = trialValuesFor(state, root);
  const source = texts[root] ?? '';
  const options = {
    path: root,
    environments,
    files: texts,
    placeholders: placeholderValues(tried),
  };
  const reading = read(expansionOf(source, options)?.text ?? source);
  if (reading.status !== 'template') return undefined;
  const needsBuilding = hasDirectives(source);
  return {
    stack: Stack.root(
      reading.template,
      launchFor({ ...options, path: needsBuilding ? builtPath(root) : root }),
    ),
    tried,
    needsBuilding,
  };
}

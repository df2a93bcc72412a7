import { Check, CloudOff, Ellipsis, Moon, RefreshCw, Sun } from 'lucide-react';
import type { ChangeEvent, ReactNode } from 'react';
import { autosaver, isOnDisk, openFiles, trialValuesFor, useCloud, useStore } from '../../store';
import { Button, IconButton } from '../kit/Button';
import { ErrorBoundary, FailureStrip } from '../kit/ErrorBoundary';
import { shortcutText } from '../kit/keys';
import { lazily } from '../kit/lazily';
import { Menu } from '../kit/Menu';
import { REPEATABLE } from '../kit/repeated-input';
import { useTheme } from '../kit/theme';
import { CommandItems } from './CommandItems';
import { EDIT_COMMANDS, FILE_COMMANDS, PROJECT_COMMANDS, VIEW_COMMANDS } from './commands';
import { SaveButton } from './disk/SaveButton';
import { EnvironmentMenu } from './EnvironmentMenu';
import { ExportMenu } from './export/ExportMenu';
import { update } from './offline';
import { FILE_INPUT_ID, FOLDER_INPUT_ID } from './transfer';
import { WorkspaceMenu } from './WorkspaceMenu';

const CloudMenu = lazily(() => import('./CloudMenu'));

export function TopBar(): ReactNode {
  const { find, template, theme } = VIEW_COMMANDS;
  const { open } = FILE_COMMANDS;
  const ready = useStore((state) => state.ready);
  const onDisk = useStore(isOnDisk);
  const isFailing = useStore(({ saving }) => saving === 'failed');
  const hasCloud = useCloud(({ identity, cloudError }) => Boolean(identity ?? cloudError));
  const isDark = useTheme() === 'dark';
  return (
    <header className="top-bar">
      <FoldButton />
      <h1>
        <img src="favicon.svg" alt="" width={24} height={24} />
        <span className="roomy">Hotplate</span>
      </h1>
      {ready && <WorkspaceMenu />}
      {ready && onDisk && <SaveButton />}
      {ready && (!onDisk || isFailing) && <SaveState />}
      {ready && <EnvironmentMenu />}
      <UpdateButton />
      <span className="gap" />
      <HistoryButton command="undo" />
      <HistoryButton command="redo" />
      <Button icon={find.icon} data-search onClick={find.run}>
        <span className="roomy find-words">{find.label}</span>
        <kbd className="keys" aria-hidden>
          {shortcutText(find.keys[0])}
        </kbd>
      </Button>
      <Menu
        trigger={
          <Button icon={open.icon}>
            <span className="roomy">Open</span>
          </Button>
        }
      >
        <CommandItems commands={[open, PROJECT_COMMANDS.openFolder, PROJECT_COMMANDS.addFiles]} />
      </Menu>
      <input
        id={FILE_INPUT_ID}
        className="unseen"
        type="file"
        multiple
        tabIndex={-1}
        aria-label="Open files"
        onChange={openPicked}
      />
      <input
        id={FOLDER_INPUT_ID}
        ref={(input) => void input?.toggleAttribute('webkitdirectory', true)}
        className="unseen"
        type="file"
        tabIndex={-1}
        aria-label="Open folder"
        onChange={openPicked}
      />
      <Button icon={template.icon} title={template.label} onClick={template.run}>
        <span className="roomy">Template</span>
      </Button>
      <ParametersButton />
      {hasCloud && (
        <ErrorBoundary subject="The cloud’s menu" fallback={FailureStrip}>
          <CloudMenu />
        </ErrorBoundary>
      )}
      <ExportMenu />
      <IconButton
        icon={isDark ? Sun : Moon}
        label={isDark ? 'Light theme' : 'Dark theme'}
        onClick={theme.run}
      />
    </header>
  );
}

function openPicked({ currentTarget: input }: ChangeEvent<HTMLInputElement>): void {
  void openFiles([...(input.files ?? [])]);
  // Otherwise picking the same file again would do nothing.
  input.value = '';
}

/** Counts the values on trial, since they shape the picture even while their form is closed. */
function ParametersButton(): ReactNode {
  const { label, icon, run } = VIEW_COMMANDS.parameters;
  const isOpen = useStore((state) => state.showsParameters);
  const count = useStore(
    (state) => Object.keys(trialValuesFor(state, state.shown.drawing?.analysis.via?.root)).length,
  );
  return (
    <Button icon={icon} title={label} aria-pressed={isOpen} onClick={run}>
      <span className="roomy">Parameters</span>
      {count > 0 && (
        <span className="chip" data-tone="parameter">
          {count} tried
        </span>
      )}
    </Button>
  );
}

function FoldButton(): ReactNode {
  const { label, icon, keys, run } = VIEW_COMMANDS.editor;
  const isFolded = useStore((state) => state.isEditorFolded === true);
  return (
    <IconButton
      icon={icon}
      label={label}
      title={`${label} (${keys[0]})`}
      data-fold
      aria-expanded={!isFolded}
      onClick={run}
    />
  );
}

function HistoryButton({ command }: { readonly command: 'undo' | 'redo' }): ReactNode {
  const { label, icon, run } = EDIT_COMMANDS[command];
  const step = useStore(
    ({ session: { history } }) => (command === 'undo' ? history.past : history.future).at(-1)?.label,
  );
  return (
    <IconButton
      icon={icon}
      label={label}
      title={step ? `${label}: ${step}` : label}
      disabled={!step}
      {...REPEATABLE}
      onClick={run}
    />
  );
}

function UpdateButton(): ReactNode {
  if (!useStore((state) => state.hasUpdate)) return null;
  return (
    <Button
      icon={RefreshCw}
      aria-label="Update Hotplate"
      title="A new version is ready. Your work is kept, but not its undo steps."
      onClick={() => void update()}
    >
      <span className="roomy">Update</span>
    </Button>
  );
}

const SAVE_STATES = {
  saved: [Check, 'Saved', 'Saved in this browser'],
  saving: [Ellipsis, 'Saving', 'Saving in this browser'],
} as const;

function SaveState(): ReactNode {
  const saving = useStore((state) => state.saving);
  if (saving === 'failed' || saving === 'deleted')
    return (
      <button
        type="button"
        className="save-state"
        data-state="failed"
        title="Why, and what to do"
        onClick={() => autosaver().reportSaveFailure()}
      >
        <CloudOff />
        Not saved
      </button>
    );
  const [Icon, words, detail] = SAVE_STATES[saving];
  return (
    <span className="save-state" data-state={saving} title={detail}>
      <Icon />
      <span className="roomy">{words}</span>
    </span>
  );
}

import './dialogs.css';
import type { ReactNode } from 'react';
import { type Overlay, showOverlay, useStore } from '../../../store';
import { Dialog } from '../../kit/Dialog';
import { ErrorBoundary, type FallbackProps, RecoveryButtons } from '../../kit/ErrorBoundary';
import { lazily } from '../../kit/lazily';
import { LineDialog } from '../../panels/files/LineDialog';
import { SearchDialog } from '../../panels/files/SearchDialog';
import { ConnectDialog } from './ConnectDialog';
import { DeleteDialog } from './DeleteDialog';
import { Finder, TypeFinder } from './Finder';
import { RenameDialog } from './RenameDialog';
import { ScaleDialog } from './ScaleDialog';
import { Shortcuts } from './Shortcuts';

const FileDialogs = lazily(() => import('../../panels/files/FileDialogs'));
const EnvironmentGrid = lazily(() => import('../../panels/environments/EnvironmentGrid'));
const UnsavedDialog = lazily(() => import('../disk/UnsavedDialog'));
const AllowDialog = lazily(() => import('../../panels/traffic/AllowDialog'));
const JoinPoolDialog = lazily(() => import('./JoinPoolDialog'));
const BalancerDialog = lazily(() => import('./BalancerDialog'));
const NestDialog = lazily(() => import('./NestDialog'));
const UpgradeDialog = lazily(() => import('./UpgradeDialog'));
const FailureDialog = lazily(() => import('./FailureDialog'));
const FixDialog = lazily(() => import('../../panels/problems/FixDialog'));
const ShareDialog = lazily(() => import('../export/ShareDialog'));
const CommandDialog = lazily(() => import('../export/CommandDialog'));
const EarlierWork = lazily(() => import('./EarlierWork'));
const Snapshots = lazily(() => import('./Snapshots'));
const StackDialogs = lazily(() => import('../../panels/stacks/StackDialogs'));

const close = (): void => showOverlay(undefined);

export default function Overlays(): ReactNode {
  const overlay = useStore((state) => state.overlay);
  if (!overlay) return null;
  return (
    <ErrorBoundary key={overlay.kind} subject="This dialog" fallback={FailedDialog}>
      {dialogFor(overlay)}
    </ErrorBoundary>
  );
}

function FailedDialog({ title, detail, retry }: FallbackProps): ReactNode {
  return (
    <Dialog title={title} onClose={close}>
      <p role="alert">{detail}</p>
      <RecoveryButtons retry={retry} />
    </Dialog>
  );
}

function dialogFor(overlay: Overlay): ReactNode {
  switch (overlay.kind) {
    case 'finder':
      return <Finder onClose={close} />;
    case 'types':
      return <TypeFinder onClose={close} />;
    case 'targets':
      return <ConnectDialog wire={overlay.source} onClose={close} />;
    case 'allow':
      return <AllowDialog from={overlay.from} to={overlay.to} onClose={close} />;
    case 'join-pool':
      return <JoinPoolDialog servers={overlay.servers} offer={overlay.offer} onClose={close} />;
    case 'balancer':
      return <BalancerDialog at={overlay.at} onClose={close} />;
    case 'rename':
      return <RenameDialog selection={overlay.selection} onClose={close} />;
    case 'delete':
      return <DeleteDialog selection={overlay.selection} onClose={close} />;
    case 'nest':
      return <NestDialog selected={overlay.selected} asGroup={overlay.asGroup} onClose={close} />;
    case 'upgrade':
      return <UpgradeDialog to={overlay.to} onClose={close} />;
    case 'failures':
      return <FailureDialog printed={overlay.printed} onClose={close} />;
    case 'fix':
      return <FixDialog overlay={overlay} onClose={close} />;
    case 'unsaved':
      return <UnsavedDialog onClose={close} />;
    case 'scale':
      return <ScaleDialog onClose={close} />;
    case 'share':
      return <ShareDialog onClose={close} />;
    case 'command':
      return <CommandDialog onClose={close} />;
    case 'work':
      return <EarlierWork onClose={close} />;
    case 'snapshots':
      return <Snapshots onClose={close} />;
    case 'grid':
      return <EnvironmentGrid onClose={close} />;
    case 'search':
      return <SearchDialog onClose={close} />;
    case 'line':
      return <LineDialog onClose={close} />;
    case 'root':
    case 'environments':
    case 'new-file':
    case 'move-file':
    case 'replace-files':
    case 'withheld':
      return <FileDialogs overlay={overlay} onClose={close} />;
    case 'stacks':
    case 'check-stack':
    case 'update-stack':
    case 'delete-stack':
      return <StackDialogs overlay={overlay} onClose={close} />;
    case 'shortcuts':
      return <Shortcuts onClose={close} />;
  }
}

import './dialogs.css';
import { lazy, type ReactNode, Suspense } from 'react';
import { showOverlay, useStore } from '../../../store';
import { ExportDialog } from '../export/ExportDialog';
import { ConnectDialog } from './ConnectDialog';
import { DeleteDialog } from './DeleteDialog';
import { EarlierWork } from './EarlierWork';
import { Finder, TypeFinder } from './Finder';
import { RenameDialog } from './RenameDialog';
import { ScaleDialog } from './ScaleDialog';
import { Shortcuts } from './Shortcuts';

const FileDialogs = lazy(() => import('../../panels/files/FileDialogs'));
const ConflictDialog = lazy(() => import('../disk/ConflictDialog'));
const UnsavedDialog = lazy(() => import('../disk/UnsavedDialog'));
const NestDialog = lazy(() => import('./NestDialog'));
const UpgradeDialog = lazy(() => import('./UpgradeDialog'));
const FailureDialog = lazy(() => import('./FailureDialog'));

const close = (): void => showOverlay(undefined);

export function Overlays(): ReactNode {
  const overlay = useStore((state) => state.overlay);
  switch (overlay?.kind) {
    case 'finder':
      return <Finder onClose={close} />;
    case 'types':
      return <TypeFinder onClose={close} />;
    case 'targets':
      return <ConnectDialog wire={overlay.source} onClose={close} />;
    case 'rename':
      return <RenameDialog selection={overlay.selection} onClose={close} />;
    case 'delete':
      return <DeleteDialog selection={overlay.selection} onClose={close} />;
    case 'nest':
      return (
        <Suspense>
          <NestDialog selected={overlay.selected} asGroup={overlay.asGroup} onClose={close} />
        </Suspense>
      );
    case 'upgrade':
      return (
        <Suspense>
          <UpgradeDialog to={overlay.to} onClose={close} />
        </Suspense>
      );
    case 'failures':
      return (
        <Suspense>
          <FailureDialog printed={overlay.printed} onClose={close} />
        </Suspense>
      );
    case 'conflict':
      return (
        <Suspense>
          <ConflictDialog thenSave={overlay.thenSave ?? false} onClose={close} />
        </Suspense>
      );
    case 'unsaved':
      return (
        <Suspense>
          <UnsavedDialog onClose={close} />
        </Suspense>
      );
    case 'scale':
      return <ScaleDialog onClose={close} />;
    case 'share':
    case 'command':
      return <ExportDialog kind={overlay.kind} onClose={close} />;
    case 'work':
      return <EarlierWork onClose={close} />;
    case 'root':
    case 'environments':
    case 'new-file':
    case 'move-file':
      return (
        <Suspense>
          <FileDialogs overlay={overlay} onClose={close} />
        </Suspense>
      );
    case 'shortcuts':
      return <Shortcuts onClose={close} />;
    case undefined:
      return null;
  }
}

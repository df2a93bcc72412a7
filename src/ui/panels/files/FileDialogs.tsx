import './files.css';
import type { ReactNode } from 'react';
import type { FileOverlay } from '../../../store';
import { EnvironmentsDialog } from './EnvironmentsDialog';
import { MoveDialog, NewFileDialog } from './PathDialogs';
import { ReplaceFilesDialog } from './ReplaceFilesDialog';
import { RootDialog } from './RootDialog';
import { WithheldDialog } from './WithheldDialog';

interface FileDialogsProps {
  readonly overlay: FileOverlay;
  readonly onClose: () => void;
}

/** The file dialogs are one module, so that they load together and only when one is opened. */
export default function FileDialogs({ overlay, onClose }: FileDialogsProps): ReactNode {
  switch (overlay.kind) {
    case 'root':
      return <RootDialog onClose={onClose} />;
    case 'environments':
      return <EnvironmentsDialog onClose={onClose} />;
    case 'new-file':
      return (
        <NewFileDialog
          folder={overlay.folder}
          startRole={overlay.role}
          afterwards={overlay.afterwards}
          onClose={onClose}
        />
      );
    case 'replace-files':
      return <ReplaceFilesDialog files={overlay.files} onAnswer={overlay.answer} onClose={onClose} />;
    case 'withheld':
      return <WithheldDialog onClose={onClose} />;
    case 'move-file':
      return <MoveDialog path={overlay.path} onClose={onClose} />;
  }
}

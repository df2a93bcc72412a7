import './stack-dialogs.css';
import type { ReactNode } from 'react';
import type { CloudOverlay } from '../../../store';
import { CheckDialog } from './CheckDialog';
import { DeleteStackDialog } from './DeleteStackDialog';
import { StackList } from './StackList';
import { UpdateDialog } from './UpdateDialog';

interface StackDialogsProps {
  readonly overlay: CloudOverlay;
  readonly onClose: () => void;
}

export default function StackDialogs({ overlay, onClose }: StackDialogsProps): ReactNode {
  switch (overlay.kind) {
    case 'stacks':
      return <StackList onClose={onClose} />;
    case 'check-stack':
      return <CheckDialog onClose={onClose} />;
    case 'update-stack':
      return <UpdateDialog onClose={onClose} />;
    case 'delete-stack':
      return <DeleteStackDialog stack={overlay.stack} onClose={onClose} />;
  }
}

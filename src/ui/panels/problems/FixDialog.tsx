import './fix.css';
import type { ReactNode } from 'react';
import { commitFix, type FixOverlay } from '../../../store';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { TextDiff } from '../../kit/TextDiff';
import { ImpactList } from '../changes/ImpactList';

interface FixDialogProps {
  readonly overlay: FixOverlay;
  readonly onClose: () => void;
}

/** Shows what an unsafe fix would replace or change in a running stack, and asks before it is applied. */
export default function FixDialog({ overlay: { planned, impact }, onClose }: FixDialogProps): ReactNode {
  const apply = (): void => {
    onClose();
    commitFix(planned);
  };
  return (
    <Dialog title={`${planned.label}?`} wide onClose={onClose}>
      <div className="fix-review">
        {impact ? (
          <>
            <p>If a stack already runs this template, its next update would do this:</p>
            <ImpactList impact={impact} />
          </>
        ) : (
          <p>This fix may replace resources of a running stack. Which ones could not be worked out.</p>
        )}
        <TextDiff before={planned.before} after={planned.after} label="Preview" />
      </div>
      <div className="dialog-actions">
        <Button data-focus-first onClick={onClose}>
          Cancel
        </Button>
        <Button look="primary" onClick={apply}>
          Apply the fix
        </Button>
      </div>
    </Dialog>
  );
}

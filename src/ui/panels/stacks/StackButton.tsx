import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
import { toggleSidePanel, useCloud, useStore } from '../../../store';
import { summariseStatus } from '../../../store/cloud/progress';
import { useWatch } from '../../../store/cloud/watch';
import { Button } from '../../kit/Button';
import { StatusBadge } from '../../kit/StatusBadge';
import { useProgress } from './Progress';

/** For the status bar: the stack that this work runs as, and how it stands. */
export default function StackButton(): ReactNode {
  const { link } = useCloud();
  const showsStack = useStore(({ sidePanel }) => sidePanel === 'stack');
  const stack = useWatch((watch) => watch.stack);
  const share = useProgress();
  return (
    <Button look="quiet" icon={Activity} aria-expanded={showsStack} onClick={() => toggleSidePanel('stack')}>
      <span className="truncated">Stack {link?.name}</span>
      {stack && <StatusBadge {...summariseStatus(stack)} />}
      {share && share.total > 0 && `${share.done}/${share.total}`}
    </Button>
  );
}

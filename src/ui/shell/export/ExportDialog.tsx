import { lazy, type ReactNode, Suspense } from 'react';
import { ErrorBoundary } from '../../kit/ErrorBoundary';
import type { ExportDialogProps } from './parts';

const DIALOGS = {
  share: lazy(async () => ({ default: (await import('./ShareDialog')).ShareDialog })),
  command: lazy(async () => ({ default: (await import('./CommandDialog')).CommandDialog })),
};

interface Props extends ExportDialogProps {
  readonly kind: keyof typeof DIALOGS;
}

export function ExportDialog({ kind, onClose }: Props): ReactNode {
  const Content = DIALOGS[kind];
  return (
    <ErrorBoundary subject="This dialog">
      <Suspense>
        <Content onClose={onClose} />
      </Suspense>
    </ErrorBoundary>
  );
}

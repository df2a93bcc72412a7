import './shell.css';
import type { ReactNode } from 'react';
import { ErrorBoundary } from '../kit/ErrorBoundary';
import { lazily } from '../kit/lazily';
import { PageFallback } from './Fallbacks';

// The page has nothing to draw until the worker's script has arrived, so its components are fetched beside that script.
const Page = lazily(() => import('./Page'));

export function App(): ReactNode {
  return (
    <ErrorBoundary subject="Hotplate" fallback={PageFallback}>
      <Page />
    </ErrorBoundary>
  );
}

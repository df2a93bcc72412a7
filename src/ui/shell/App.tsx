import './shell.css';
import type { ReactNode } from 'react';
import { ErrorBoundary } from '../kit/ErrorBoundary';
import { lazily } from '../kit/lazily';
import { ChoiceMenu } from './ChoiceMenu';

import { PageFallback } from './Fallbacks';
import { StatusBar } from './StatusBar';
import { TopBar } from './TopBar';

// The canvas has nothing to draw until the worker's script has arrived, so the panes are fetched beside that script.
const Panes = lazily(() => import('./Panes'), <main className="panes" />);
const Overlays = lazily(() => import('./dialogs/Overlays'));

export function App(): ReactNode {
  return (
    <ErrorBoundary subject="Hotplate" fallback={PageFallback}>
      <div className="app">
        <TopBar />
        <Panes />
        <StatusBar />
        <ChoiceMenu />
        <Overlays />
      </div>
    </ErrorBoundary>
  );
}

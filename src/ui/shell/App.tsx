import './shell.css';
import type { ReactNode } from 'react';
import { ErrorBoundary } from '../kit/ErrorBoundary';
import { ChoiceMenu } from './ChoiceMenu';
import { Overlays } from './dialogs/Overlays';
import { Panes } from './Panes';
import { PageRescue } from './Rescue';
import { StatusBar } from './StatusBar';
import { TopBar } from './TopBar';

export function App(): ReactNode {
  return (
    <ErrorBoundary subject="Hotplate" fallback={PageRescue}>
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

import './shell.css';
import type { ReactNode } from 'react';
import { ErrorBoundary } from '../kit/ErrorBoundary';
import { Panes } from './Panes';
import { PageRescue } from './Rescue';
import { ChoiceMenu, Overlays, StatusBar, TopBar } from './tools';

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

import './shell.css';
import type { ReactNode } from 'react';
import { ChoiceMenu } from './ChoiceMenu';
import { Overlays } from './dialogs/Overlays';
import { Panes } from './Panes';
import { StatusBar } from './StatusBar';
import { TopBar } from './TopBar';

export function App(): ReactNode {
  return (
    <div className="app">
      <TopBar />
      <Panes />
      <StatusBar />
      <ChoiceMenu />
      <Overlays />
    </div>
  );
}

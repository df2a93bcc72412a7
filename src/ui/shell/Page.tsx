import type { ReactNode } from 'react';
import { lazily } from '../kit/lazily';
import { ChoiceMenu } from './ChoiceMenu';
import { Panes } from './Panes';
import { StatusBar } from './StatusBar';
import { TopBar } from './TopBar';

const Overlays = lazily(() => import('./dialogs/Overlays'));

export default function Page(): ReactNode {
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

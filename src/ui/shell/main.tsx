import '../kit/base.css';
import '../kit/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import {
  keepBaseline,
  keepCompared,
  keepDrawn,
  keepSaved,
  keepTabs,
  resume,
  resumeOnDisk,
  setState,
} from '../../store';
import { startComparer, startWorker } from '../../worker';
import { followTheme } from '../kit/theme';
import { App } from './App';
import { listenToPage } from './page-events';
import { followShareLinks } from './share-links';

followTheme();
keepDrawn(startWorker((drawingFailure) => setState({ drawingFailure })));
keepSaved();
keepBaseline();
keepCompared(startComparer);
keepTabs();
listenToPage();
void followShareLinks(() => resumeOnDisk(resume));

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}

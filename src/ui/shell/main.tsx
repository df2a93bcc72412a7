import '../kit/base.css';
import '../kit/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import {
  keepBaseline,
  keepCompared,
  keepDrawn,
  keepSaved,
  keepSnapshots,
  keepTabs,
  lookForCloud,
  resume,
  resumeOnDisk,
} from '../../store';
import { startComparer, startWorker } from '../../worker';
import { followTheme } from '../kit/theme';
import { App } from './App';
import { exportWork } from './downloads';
import { guardLeaving } from './leaving';
import { keepOffline } from './offline';
import { listenToPage } from './page-events';
import { followShareLinks } from './share-links';

followTheme();
keepDrawn(startWorker());
keepSaved(() => exportWork());
keepSnapshots();
guardLeaving();
keepBaseline();
keepCompared(startComparer);
keepTabs();
listenToPage();
keepOffline();
void followShareLinks(() => resumeOnDisk(resume)).then(lookForCloud);

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}

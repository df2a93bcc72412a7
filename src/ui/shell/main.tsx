import '../kit/base.css';
import '../kit/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { lookForCloud, resume, resumeOnDisk, startStore } from '../../store';
import { startWorkers } from '../../worker';
import { followTheme } from '../kit/theme';
import { App } from './App';
import { exportWork } from './downloads';
import { guardLeaving } from './leaving';
import { keepOffline } from './offline';
import { listenToPage } from './page-events';
import { followShareLinks } from './share-links';

followTheme();
startStore(startWorkers(), () => exportWork());
guardLeaving();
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

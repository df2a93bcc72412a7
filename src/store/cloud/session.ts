/** Starts the page's connection to a cloud. This file is loaded only in a tab that `hotplate open` serves. */

import { tabPreferences } from '../../storage';
import { dismissNotice, notify, notifyError } from '../notices';
import { getState, setState, subscribe } from '../state';
import { openSidePanel } from '../view/panels';
import { connect } from './connection';
import { useCreateForm } from './create';
import { keepFacts } from './facts';
import { keepWithheld } from './hidden-values';
import { savedLink, setLink } from './link';
import { keepMarked } from './marks';
import { summariseStatus } from './progress';
import { restoreTyped } from './running';
import { useCloud } from './state';
import { hasFailed, isBusy, isDeleted } from './timeline';
import { keepWatching, pollNow, useWatch, type Watcher } from './watch';

export interface CloudServices {
  watcher?: Watcher | undefined;
  /** When the cloud's facts were last asked for, and that request while it is under way. */
  factsAskedAt?: number;
  factsRequest?: Promise<void> | undefined;
}

export async function start(): Promise<void> {
  keepFacts();
  keepWatching();
  keepMarked();
  keepWithheld();
  keepLinked();
  keepPanel();
  followStack();
  await reconnect();
}

export async function reconnect(): Promise<void> {
  const before = useCloud.getState().cloudError;
  await connect();
  const { cloudError } = useCloud.getState();
  if (cloudError) notifyError(cloudError.message, { label: 'Try again', run: () => void reconnect() });
  else if (before && getState().notice?.text === before.message) dismissNotice();
  if (before && !cloudError) pollNow();
}

/** Restores the link to its stack whenever a workspace is opened. */
function keepLinked(): void {
  let isRestored = true;
  const relink = (): void => {
    const link = useCloud.getState().identity && savedLink(getState().workspace.id);
    isRestored = !link?.typed.length;
    useCloud.setState({ link });
    useCreateForm.setState({ launchError: undefined, overQuota: undefined });
    restore();
  };
  const restore = (): void => {
    const { link } = useCloud.getState();
    if (isRestored || !link) return;
    isRestored = true;
    // The watcher reports an unreachable cloud, and its next update causes another try.
    restoreTyped(link).catch(() => {
      isRestored = false;
    });
  };

  useCloud.subscribe(({ identity }, before) => identity && !before.identity && relink());
  useWatch.subscribe(({ stack, cloudError }) => stack && !cloudError && restore());
  subscribe(({ workspace }, before) => {
    if (workspace.id === before.workspace.id) return;
    // The workspace has only been given a new id, because another tab saved under the old one.
    if (workspace.files === before.workspace.files) setLink(useCloud.getState().link);
    else relink();
  });
}

/** The stack's panel stays open through a reload. */
function keepPanel(): void {
  if (tabPreferences.getItem('stack-panel') === 'true' && !getState().sidePanel)
    setState({ sidePanel: 'stack' });
  subscribe(({ sidePanel }, before) => {
    if (sidePanel !== before.sidePanel) tabPreferences.setItem('stack-panel', String(sidePanel === 'stack'));
  });
}

function followStack(): void {
  useWatch.subscribe(({ stack }, { stack: before }) => {
    if (stack === before) return;
    useCloud.setState({ isDeleted: stack && isDeleted(stack) });
    if (!stack || !before || isBusy(stack) || !isBusy(before) || getState().sidePanel === 'stack') return;
    const say = hasFailed(stack) ? notifyError : notify;
    say(`${stack.name}: ${summariseStatus(stack).words}.`, {
      label: 'Show the stack',
      run: () => openSidePanel('stack'),
    });
  });
}

/** The worker that compares two versions of a stack. It has its own thread, so that it never delays a drawing. */
import { expose } from 'comlink';
import { compareStacks, type SideRequest, totalSide } from './comparer';
import { fileReceiver, type WithFileChanges } from './file-mirror';

const [oldFiles, newFiles] = [fileReceiver(), fileReceiver()];

const endpoint = {
  compare: (before: WithFileChanges<SideRequest>, after: WithFileChanges<SideRequest>) =>
    compareStacks({ ...before, files: oldFiles(before.files) }, { ...after, files: newFiles(after.files) }),
  totalSide,
};
expose(endpoint);

export type CompareEndpoint = typeof endpoint;

import { sentText } from '../../hot/files';
import { guessRole, isOutside } from '../../hot/project';
import { mayConnectTo } from '../../protocol/site';
import type { WorkspaceFile } from '../../storage';
import { projectOf } from '../document/project';
import { errorMessage, notify, notifyError } from '../notices';
import { getState, setState } from '../state';
import { putFile } from './add-files';
import { filterCredentials } from './credential-filter';
import { readPicked } from './read-picked';
import { withhold } from './withheld';

/** The ways to supply a file that is named but not there. */

const FETCH_TIMEOUT = 30_000;

/** Takes a picked file, whatever its name, as the one at a path. */
export async function supplyFile(path: string, picked: File): Promise<void> {
  await supply(path, async () => picked);
}

export function canFetch(url: string): boolean {
  return /^https?:\/\//i.test(url);
}

/** Fetches a missing file. This is the page's only request to another site, and is made only when the user asks. */
export async function fetchCopy(url: string): Promise<void> {
  notify(`Fetching ${url}…`);
  await supply(url, async () => {
    const target = new URL(url);
    if (!mayConnectTo(target) && target.origin !== location.origin)
      throw new Error('Hotplate only fetches over HTTPS. Download it, and pick the file');
    const signal = AbortSignal.timeout(FETCH_TIMEOUT);
    const response = await fetch(url, { credentials: 'omit', referrerPolicy: 'no-referrer', signal }).catch(
      () => {
        throw new Error(
          'the server does not answer, or does not let web pages read it. Download it, and pick the file',
        );
      },
    );
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new File([await response.blob()], target.pathname);
  });
}

export function forgetCopy(path: string): void {
  const { workspace } = getState();
  const copies = Object.fromEntries(
    Object.entries(workspace.copies ?? {}).filter(([other]) => other !== path),
  );
  setState({ workspace: { ...workspace, copies } });
}

async function supply(path: string, obtain: () => Promise<File>): Promise<void> {
  const { id } = getState().workspace;
  const file = await obtain().then(
    (obtained) => readPicked({ path: obtained.name, file: obtained }),
    (error) => `${path} could not be fetched: ${errorMessage(error)}.`,
  );
  if (getState().workspace.id !== id) return;
  if (typeof file === 'string') {
    notifyError(file);
    return;
  }
  const placed = { ...file, path };
  const admit = (): void => (isOutside(path) ? keepCopy(placed) : putFile(placed));
  // Some credentials are recognised by the file's name, so the file is checked under both its old and its new name.
  const [withheld] = filterCredentials([placed, file], { admit, beside: projectOf().files }).withheld;
  if (withheld) withhold([{ ...withheld, path }]);
  else admit();
}

function keepCopy({ path, text, form }: WorkspaceFile): void {
  const { workspace } = getState();
  // A copy has no stored encoding or line ends, so a script's text is kept exactly as Heat's client would send it.
  const copy = guessRole(path, text) === 'other' ? sentText(path, text, { [path]: form }) : text;
  setState({ workspace: { ...workspace, copies: { ...workspace.copies, [path]: copy } } });
  notify(`The picture and the checks now use a copy of ${path}. It is not exported.`);
}

/** Files that were kept out of the workspace because they hold credentials, and the user's way to let one in. */
import { abridged } from '../../hot/words';
import { dismissNotice, type Notice, notifyError } from '../notices';
import { getState, setState, showOverlay } from '../state';

export interface WithheldFile {
  readonly path: string;
  /** A clause, such as "it holds a private key". */
  readonly reason: string;
  /** Where the file came from. A file on `disk` stays on the server, and any other stays in this page's memory. */
  readonly source: 'disk' | 'page' | 'baseline';
  /** Adds the file after all, where it would have gone without the filter. */
  readonly admit: () => void;
}

export const REVIEW_WITHHELD: Notice['action'] = {
  label: 'Review…',
  run: () => showOverlay({ kind: 'withheld' }),
};

/** Lists files as left out, and shows one notice of them and of the other `sentences`. */
export function withhold(files: readonly WithheldFile[], sentences: readonly string[] = []): void {
  const isRepeated = (old: WithheldFile): boolean =>
    files.some(({ path, source }) => path === old.path && source === old.source);
  const { withheld } = getState().session;
  setState({ session: { withheld: [...withheld.filter((old) => !isRepeated(old)), ...files] } });
  notifyError([...sentences, describeWithheld(files)].join(' '), REVIEW_WITHHELD);
}

export function admitWithheld(file: WithheldFile): void {
  const { withheld } = getState().session;
  setState({ session: { withheld: withheld.filter((other) => other !== file) } });
  if (getState().notice?.action === REVIEW_WITHHELD) dismissNotice();
  file.admit();
}

function describeWithheld(files: readonly WithheldFile[]): string {
  const [only, another] = files;
  return only && !another
    ? `${only.path} is left out: ${only.reason}.`
    : `${abridged(files.map(({ path }) => path))} are left out: they hold credentials.`;
}

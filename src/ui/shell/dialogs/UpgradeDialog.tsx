import './remarks.css';
import { type ReactNode, useMemo, useState } from 'react';
import { launchFor } from '../../../hot/analyse';
import { NEWEST_VERSION, VERSIONS } from '../../../hot/catalog';
import { type Upgrade, type UpgradeMessage, upgrade } from '../../../hot/upgrade';
import { counted } from '../../../hot/words';
import {
  activeFile,
  analysisOptions,
  getState,
  goToLine,
  readableText,
  rewriteActive,
  sourceFor,
} from '../../../store';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { SeverityIcon } from '../../kit/icons';
import { useReading } from '../../kit/reading';
import { TextDiff } from '../../kit/TextDiff';

interface UpgradeDialogProps {
  /** The version to offer first. */
  readonly to: string | undefined;
  readonly onClose: () => void;
}

export default function UpgradeDialog({ to, onClose }: UpgradeDialogProps): ReactNode {
  const current = useReading()?.template.version.date ?? '';
  const [version, setVersion] = useState(to ?? NEWEST_VERSION.date);
  const result = useMemo(() => upgradeActive(version), [version]);
  const { text } = activeFile();
  const isChange = result.ok && result.text !== text;

  return (
    <Dialog title="Upgrade the template" wide onClose={onClose}>
      <form
        className="remarked"
        onSubmit={(event) => {
          event.preventDefault();
          onClose();
          if (result.ok) rewriteActive(`Upgrades to ${version}`, result.text);
        }}
      >
        <label className="upgrade-version">
          From {current} to
          <select
            className="input"
            data-focus-first
            value={version}
            onChange={({ target }) => setVersion(target.value)}
          >
            {VERSIONS.filter(({ date }) => date >= current)
              .toReversed()
              .map(({ date, alias }) => (
                <option key={date} value={date}>
                  {alias ? `${date} (${alias})` : date}
                </option>
              ))}
          </select>
          <span className="soft">{verdict(result, isChange)}</span>
        </label>
        {result.ok ? (
          <>
            {isChange && <TextDiff before={text} after={result.text} label="Preview" />}
            <Remarks title="Worth knowing" severity="hint" remarks={result.advice} onLeave={onClose} />
          </>
        ) : (
          <Remarks title="In the way" severity="error" remarks={result.obstacles} onLeave={onClose} />
        )}
        <div className="dialog-actions">
          <Button onClick={onClose}>Cancel</Button>
          <Button look="primary" type="submit" disabled={!isChange}>
            Upgrade
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

/** The text of the result is that of the file on show, with any directives that it has. */
function upgradeActive(version: string): Upgrade {
  const result = upgrade(readableText(activeFile().text), version, launchFor(analysisOptions(getState())));
  if (!result.ok) return result;
  const text = sourceFor(result.text);
  return typeof text === 'string'
    ? { ...result, text }
    : { ok: false, obstacles: [{ line: text.line, text: text.reason }] };
}

function verdict(result: Upgrade, isChange: boolean): string {
  if (!result.ok) return 'Nothing is changed until all of it can be.';
  if (!isChange) return 'There is nothing to change.';
  const { length } = result.rewritten;
  return length === 0 ? 'Only the version changes.' : `Rewrites ${counted(length, 'place')}.`;
}

interface RemarksProps {
  readonly title: string;
  readonly severity: 'error' | 'hint';
  readonly remarks: readonly UpgradeMessage[];
  readonly onLeave: () => void;
}

function Remarks({ title, severity, remarks, onLeave }: RemarksProps): ReactNode {
  if (remarks.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul className="remarks">
        {remarks.map(({ line, text }) => (
          <li key={`${line} ${text}`}>
            <button
              type="button"
              disabled={line === undefined}
              onClick={() => {
                onLeave();
                goToLine(line ?? 1);
              }}
            >
              <SeverityIcon severity={severity} />
              <span>{text}</span>
              {line !== undefined && <span className="keys">line {line}</span>}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

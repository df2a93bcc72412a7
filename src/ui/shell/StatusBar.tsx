import { type ReactNode, useState } from 'react';
import { SEVERITIES } from '../../hot/rules/rule';
import { counted } from '../../hot/words';
import { activeFile, useCloud, useStore } from '../../store';
import { Button, IconButton } from '../kit/Button';
import { ErrorBoundary, FailureStrip } from '../kit/ErrorBoundary';
import { SeverityIcon } from '../kit/icons';
import { lazily } from '../kit/lazily';
import { ChangesButton } from '../panels/changes/ChangesButton';
import { Problems } from '../panels/problems/Problems';
import { EDIT_COMMANDS, VIEW_COMMANDS } from './commands';

const TotalsPanel = lazily(async () => ({
  default: (await import('../panels/totals/TotalsPanel')).TotalsPanel,
}));

const ChangesPanel = lazily(() => import('../panels/changes/ChangesPanel'));
const StackPanel = lazily(() => import('../panels/stacks/StackPanel'));
const StackButton = lazily(() => import('../panels/stacks/StackButton'));

export function StatusBar(): ReactNode {
  const analysis = useStore(({ shown }) => shown.drawing?.analysis);
  const form = useStore((state) => activeFile(state).form);
  const [showsProblems, setShowsProblems] = useState(false);
  const sidePanel = useStore((state) => state.sidePanel);
  const hasStack = useCloud(({ link }) => link !== undefined);

  const showsTotals = useStore((state) => state.showsTotals === true);
  const { shortcuts, totals } = VIEW_COMMANDS;
  const { upgrade } = EDIT_COMMANDS;
  const resources = analysis?.outline.filter(({ section }) => section === 'resources').length ?? 0;
  return (
    <footer>
      {showsProblems && <Problems onClose={() => setShowsProblems(false)} />}
      {showsTotals && (
        <ErrorBoundary subject="The list of totals" fallback={FailureStrip}>
          <TotalsPanel />
        </ErrorBoundary>
      )}
      {sidePanel === 'changes' && (
        <div className="changes-room">
          <ErrorBoundary subject="The list of changes" fallback={FailureStrip}>
            <ChangesPanel />
          </ErrorBoundary>
        </div>
      )}
      {hasStack && sidePanel === 'stack' && (
        <div className="changes-room">
          <ErrorBoundary subject="The stack’s status" fallback={FailureStrip}>
            <StackPanel />
          </ErrorBoundary>
        </div>
      )}
      <div className="status-bar">
        <button
          type="button"
          title="Problems"
          aria-expanded={showsProblems}
          onClick={() => setShowsProblems(!showsProblems)}
        >
          {SEVERITIES.map((severity) => {
            const count =
              analysis?.diagnostics.filter((problem) => problem.severity === severity).length ?? 0;
            return (
              (count > 0 || severity !== 'hint') && (
                <span key={severity} data-severity={severity} data-none={count === 0}>
                  <SeverityIcon severity={severity} />
                  {counted(count, severity)}
                </span>
              )
            );
          })}
        </button>
        <ChangesButton />
        {hasStack && (
          <ErrorBoundary subject="The stack’s status" fallback={FailureStrip}>
            <StackButton />
          </ErrorBoundary>
        )}
        <span className="gap" />
        {form.eol === '\r\n' && <span title="Export keeps these line ends">CRLF</span>}
        <Button look="quiet" icon={totals.icon} aria-expanded={showsTotals} onClick={totals.run}>
          Totals
        </Button>
        {analysis?.status === 'template' && <span>{counted(resources, 'resource')}</span>}
        {analysis?.version && (
          <Button look="quiet" title={upgrade.label} onClick={upgrade.run}>
            <span className="truncated">HOT {analysis.version}</span>
          </Button>
        )}
        <IconButton icon={shortcuts.icon} label={shortcuts.label} onClick={shortcuts.run} />
      </div>
    </footer>
  );
}

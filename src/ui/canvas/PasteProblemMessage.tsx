import type { ReactNode } from 'react';
import type { PasteProblem } from '../../hot/paste';
import { acceptFix, goToLine } from '../../store';
import { Button } from '../kit/Button';
import { SeverityIcon } from '../kit/icons';
import { EmptyState } from './EmptyState';

const TITLES: Readonly<Record<PasteProblem['kind'], string>> = {
  wrapping: 'It is not clear what belongs to the template',
  flattened: 'This is only an outline, and cannot be edited',
  jinja: 'Heat cannot read this yet',
  tabs: 'Tabs are used as indentation',
  'curly-quotes': 'Some quotes are curly',
  'cut-short': 'The end may be missing',
  fragment: 'This is only part of a template',
};

interface PasteProblemMessageProps {
  readonly pasteProblem: PasteProblem;
  /** Whether the canvas behind the message is empty. */
  readonly isBlank: boolean;
  readonly isReadable: boolean;
  /** Further buttons. */
  readonly children: ReactNode;
}

/** Shows a problem that the clean-up of a paste could not solve alone, with its suggested fix. */
export function PasteProblemMessage({
  pasteProblem,
  isBlank,
  isReadable,
  children,
}: PasteProblemMessageProps): ReactNode {
  const { kind, message, line, fix } = pasteProblem;
  const isOutline = kind === 'flattened';
  const isStale = !isReadable && !isOutline;
  const severity = isStale ? 'error' : 'warning';
  const actions = (
    <div className="paste-actions">
      {fix && (
        <Button look="primary" onClick={() => acceptFix()}>
          {fix.label}
        </Button>
      )}
      {!isOutline && <Button onClick={() => goToLine(line)}>Go to line {line}</Button>}
      {children}
    </div>
  );
  if (isBlank)
    return (
      <EmptyState title={isOutline ? 'There is no template to draw' : TITLES[kind]} detail={message}>
        {actions}
      </EmptyState>
    );
  return (
    <div className="stale-banner floating" role="status" data-severity={severity}>
      <SeverityIcon severity={severity} />
      <div>
        <strong>{TITLES[kind]}.</strong> {isStale && 'Showing the last good graph.'}
        <p className="soft">{message}</p>
        {actions}
      </div>
    </div>
  );
}

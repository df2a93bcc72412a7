import type { ReactNode } from 'react';
import type { Doubt } from '../../hot/paste';
import { acceptFix, goToLine } from '../../store';
import { Button } from '../kit/Button';
import { SeverityIcon } from '../kit/icons';
import { Placard } from './Placard';

const TITLES: Readonly<Record<Doubt['kind'], string>> = {
  wrapping: 'It is not clear what belongs to the template',
  flattened: 'This is only an outline, and cannot be edited',
  jinja: 'Heat cannot read this yet',
  tabs: 'Tabs are used as indentation',
  'curly-quotes': 'Some quotes are curly',
  'cut-short': 'The end may be missing',
  fragment: 'This is only part of a template',
};

interface DoubtMessageProps {
  readonly doubt: Doubt;
  /** Nothing is drawn behind it. */
  readonly isBlank: boolean;
  readonly isReadable: boolean;
  /** Further buttons. */
  readonly children: ReactNode;
}

/** What clean-up could not decide, with the fix that it offers. */
export function DoubtMessage({ doubt, isBlank, isReadable, children }: DoubtMessageProps): ReactNode {
  const { kind, message, line, fix } = doubt;
  const isOutline = kind === 'flattened';
  const isStale = !isReadable && !isOutline;
  const severity = isStale ? 'error' : 'warning';
  const actions = (
    <div className="doubt-actions">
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
      <Placard title={isOutline ? 'There is no template to draw' : TITLES[kind]} detail={message}>
        {actions}
      </Placard>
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

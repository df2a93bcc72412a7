import { ArrowLeft, ExternalLink, Pencil, Trash2, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Hint } from '../../../../hot/forms';
import { askToDelete, getState, showOverlay, useStore } from '../../../../store';
import { isStale } from '../../../../worker';
import { IconButton } from '../../../kit/Button';
import { ShowHintContext } from '../contexts';
import { closePanel, openTemplate } from '../navigation';

interface FrameProps {
  readonly badge: ReactNode;
  readonly title: string;
  readonly subtitle: string;
  /** Whether the form shows one named entry, which can be renamed and deleted. */
  readonly named?: boolean;
  /** What the foot of the panel says until a field has the focus. Without it there is no foot. */
  readonly hint?: Hint | undefined;
  readonly children: ReactNode;
}

/** What every form has: a heading, a body that scrolls, and help at the foot. */
export function FormLayout({ badge, title, subtitle, named = false, hint, children }: FrameProps): ReactNode {
  const stale = useStore(({ shown: { drawing } }) => drawing !== undefined && isStale(drawing));
  const line = useStore(({ shown }) => shown.drawing?.analysis.diagnostics[0]?.line);
  const isDeclaration = useStore(({ shown }) => shown.selection.declaration !== undefined);
  const [fieldHint, showHint] = useState<Hint>();
  return (
    <>
      <div className="inspector-heading">
        {isDeclaration && <IconButton icon={ArrowLeft} label="Back to the template" onClick={openTemplate} />}
        {badge}
        <div className="inspector-title">
          <h2 title={title}>{title}</h2>
          <p className="truncated" title={subtitle}>
            {subtitle}
          </p>
        </div>
        {named && (
          <>
            <IconButton
              icon={Pencil}
              label="Rename"
              disabled={stale}
              onClick={() => showOverlay({ kind: 'rename', selection: getState().shown.selection })}
            />
            <IconButton icon={Trash2} label="Delete" disabled={stale} onClick={() => askToDelete()} />
          </>
        )}
        <IconButton icon={X} label="Close the inspector" onClick={closePanel} />
      </div>
      <div className="inspector-body" tabIndex={stale ? 0 : undefined}>
        <fieldset disabled={stale}>
          <ShowHintContext value={showHint}>{children}</ShowHintContext>
        </fieldset>
      </div>
      {/* The problems are beneath the form, which would otherwise jump with every half-typed line. */}
      {stale && (
        <p className="inspector-note" data-severity="hint" role="status">
          The text cannot be read{line !== undefined && ` at line ${line}`}. Fix it to edit here again.
        </p>
      )}
      {hint && <Foot hint={fieldHint ?? hint} />}
    </>
  );
}

function Foot({ hint: { title, about, facts = [], url } }: { readonly hint: Hint }): ReactNode {
  return (
    <div className="inspector-foot" role="note" aria-label="Help">
      <p>
        <strong className="truncated">{title}</strong>
        {url && (
          <a href={url} target="_blank" rel="noreferrer">
            Reference <ExternalLink />
          </a>
        )}
      </p>
      {about && <p>{about}</p>}
      {facts.length > 0 && <p>{facts.join(' · ')}</p>}
    </div>
  );
}

import { type ReactNode, useState } from 'react';
import { drawAgain, fileKeyOf, goToOffset, useStore } from '../../store';
import { Button } from '../kit/Button';
import { SeverityIcon } from '../kit/icons';
import { EmptyState, type MessageProps } from './EmptyState';
import { PasteProblemMessage } from './PasteProblemMessage';

/** Why the canvas is empty, or is not showing the text as it is now. */
export function CanvasMessage(): ReactNode {
  const drawing = useStore((state) => state.shown.drawing);
  const failure = useStore((state) => state.shown.drawingFailure);
  const typed = useStore((state) => state.shown.typed);
  const fileKey = useStore(fileKeyOf);
  const [waived, waive] = useState<string>();
  const isBlank = !drawing || drawing.graph.nodes.length === 0;

  if (failure !== undefined)
    return (
      <ErrorMessage
        isBlank={isBlank}
        title="Hotplate could not draw this"
        detail={`${failure}. Your text is untouched.`}
      >
        <Button onClick={drawAgain}>Try again</Button>
      </ErrorMessage>
    );
  if (!drawing) return <EmptyState title="" detail="Drawing…" />;

  const { status, diagnostics, pasteProblem } = drawing.analysis;
  // An unfinished line is expected while the user types, so it is not reported here.
  const isNews = !typed || (status !== 'template' && pasteProblem?.kind !== 'cut-short');
  const isWaived = status === 'template' && waived === fileKey + pasteProblem?.kind;
  if (pasteProblem && isNews && !isWaived)
    return (
      <PasteProblemMessage pasteProblem={pasteProblem} isBlank={isBlank} isReadable={status === 'template'}>
        {status === 'template' && (
          <Button onClick={() => waive(fileKey + pasteProblem.kind)}>Leave as is</Button>
        )}
      </PasteProblemMessage>
    );
  const [fault] = diagnostics;
  if ((status === 'broken' || status === 'foreign') && fault) {
    const title =
      status === 'broken' ? `The YAML is broken on line ${fault.line}` : 'There is no template to draw';
    return (
      <ErrorMessage isBlank={isBlank} title={title} detail={fault.message}>
        <Button onClick={() => goToOffset(fault.start)}>Go to line {fault.line}</Button>
      </ErrorMessage>
    );
  }
  if (!isBlank) return null;
  return (
    <EmptyState
      title={status === 'empty' ? 'This file is empty' : 'No resources yet'}
      detail="Drag a server in from the palette, paste a template here, or drop a file."
    />
  );
}

function ErrorMessage({ isBlank, ...message }: MessageProps & { readonly isBlank: boolean }): ReactNode {
  if (isBlank) return <EmptyState {...message} />;
  return (
    <div className="stale-banner floating" role="status">
      <SeverityIcon severity="error" />
      <div>
        <strong>{message.title}.</strong> Showing the last good graph.
        <p className="soft">{message.detail}</p>
      </div>
      {message.children}
    </div>
  );
}

import { type ReactNode, useState } from 'react';
import { drawAgain, fileKeyOf, goToOffset, useStore } from '../../store';
import { Button } from '../kit/Button';
import { SeverityIcon } from '../kit/icons';
import { DoubtMessage } from './DoubtMessage';
import { type MessageProps, Placard } from './Placard';

/** Why the canvas is empty, or is not showing the text as it is now. */
export function CanvasMessage(): ReactNode {
  const drawing = useStore((state) => state.shown.drawing);
  const failure = useStore((state) => state.shown.drawingFailure);
  const typed = useStore((state) => state.shown.typed);
  const sheet = useStore(fileKeyOf);
  const [waived, waive] = useState<string>();
  const isBlank = !drawing || drawing.graph.nodes.length === 0;

  if (failure !== undefined)
    return (
      <Trouble
        isBlank={isBlank}
        title="Hotplate could not draw this"
        detail={`${failure}. Your text is untouched.`}
      >
        <Button onClick={drawAgain}>Try again</Button>
      </Trouble>
    );
  if (!drawing) return <Placard title="" detail="Drawing…" />;

  const { status, diagnostics, doubt } = drawing.analysis;
  // While the user types, a line that is not finished is no news.
  const isNews = !typed || (status !== 'template' && doubt?.kind !== 'cut-short');
  const isWaived = status === 'template' && waived === sheet + doubt?.kind;
  if (doubt && isNews && !isWaived)
    return (
      <DoubtMessage doubt={doubt} isBlank={isBlank} isReadable={status === 'template'}>
        {status === 'template' && <Button onClick={() => waive(sheet + doubt.kind)}>Leave as is</Button>}
      </DoubtMessage>
    );
  const [fault] = diagnostics;
  if ((status === 'broken' || status === 'foreign') && fault) {
    const title =
      status === 'broken' ? `The YAML is broken on line ${fault.line}` : 'There is no template to draw';
    return (
      <Trouble isBlank={isBlank} title={title} detail={fault.message}>
        <Button onClick={() => goToOffset(fault.start)}>Go to line {fault.line}</Button>
      </Trouble>
    );
  }
  if (!isBlank) return null;
  return (
    <Placard
      title={status === 'empty' ? 'This file is empty' : 'No resources yet'}
      detail="Drag a server in from the palette, paste a template here, or drop a file."
    />
  );
}

function Trouble({ isBlank, ...message }: MessageProps & { readonly isBlank: boolean }): ReactNode {
  if (isBlank) return <Placard {...message} />;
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

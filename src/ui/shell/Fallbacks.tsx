import './fallbacks.css';
import { Download } from 'lucide-react';
import type { ChangeEvent, ReactNode } from 'react';
import { activeFile, activeRole, showFile, typeText, useStore } from '../../store';
import { Button } from '../kit/Button';
import { FailureStrip, type FallbackProps } from '../kit/ErrorBoundary';
import { exportFile, exportZip } from './downloads';

/** Shown if the page's frame itself fails. It depends on as little other code as it can. */
export function PageFallback(failure: FallbackProps): ReactNode {
  const { files, active } = useStore((state) => state.workspace);
  return (
    <main className="page-fallback">
      <FailureStrip {...failure} />
      <div className="page-fallback-bar">
        <select
          className="input"
          aria-label="File"
          value={active}
          onChange={({ target }) => showFile(target.value)}
        >
          {files.map(({ path }) => (
            <option key={path}>{path}</option>
          ))}
        </select>
        <Button look="primary" icon={Download} onClick={exportFile}>
          Export YAML
        </Button>
        <Button onClick={exportZip}>Export all as a zip</Button>
      </div>
      <PlainText />
    </main>
  );
}

export function EditorFallback(failure: FallbackProps): ReactNode {
  return (
    <>
      <FailureStrip {...failure} />
      <PlainText />
    </>
  );
}

function PlainText(): ReactNode {
  const text = useStore((state) => activeFile(state).text);
  const isBinary = useStore((state) => activeRole(state) === 'binary');
  const type = ({
    target: { value, selectionStart, selectionEnd },
  }: ChangeEvent<HTMLTextAreaElement>): void => {
    const start = Math.max(0, selectionStart - Math.max(0, value.length - text.length));
    const after = { start: selectionStart, end: selectionEnd };
    typeText(value, { before: { start, end: start }, after }, 'typing');
  };
  if (isBinary) return null;
  return (
    <textarea
      className="plain-text"
      aria-label="Plain text"
      spellCheck={false}
      value={text}
      onChange={type}
    />
  );
}

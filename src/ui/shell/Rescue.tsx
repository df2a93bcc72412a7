import './rescue.css';
import { Download } from 'lucide-react';
import type { ChangeEvent, ReactNode } from 'react';
import { activeFile, activeRole, showFile, typeText, useStore } from '../../store';
import { Button } from '../kit/Button';
import { type Failure, FailureStrip } from '../kit/ErrorBoundary';
import { exportFile, exportZip } from './downloads';

/** What is left if the frame itself fails. It leans on as little of the rest as it can. */
export function PageRescue(failure: Failure): ReactNode {
  const { files, active } = useStore((state) => state.workspace);
  return (
    <main className="rescue">
      <FailureStrip {...failure} />
      <div className="rescue-bar">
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

export function EditorRescue(failure: Failure): ReactNode {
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

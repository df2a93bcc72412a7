import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { counted } from '../../../hot/words';
import type { Baseline } from '../../../storage';
import { launchOf, projectOf, useStore } from '../../../store';
import { TextDiff } from '../../kit/TextDiff';

const MOST_FILES = 20;
/** The texts are compared once the typing has paused for this many milliseconds. */
const PAUSE_MS = 200;

/** The lines that differ from the baseline's, file by file. */
export function FileChanges({ baseline }: { readonly baseline: Baseline }): ReactNode {
  const workspace = useSettled(useStore((state) => state.workspace));
  const files = useMemo(() => {
    const now = projectOf(workspace).files;
    const before = new Map(baseline.files);
    // The two roots are one template, whatever their files are called.
    const { root } = launchOf(baseline, workspace);
    if (root !== workspace.root && !now.has(root))
      before.set(workspace.root, before.get(root) ?? '').delete(root);
    const binary = new Set(
      workspace.files.flatMap(({ path, form }) => (form.encoding === 'binary' ? path : [])),
    );
    return [...new Set([workspace.active, ...now.keys(), ...before.keys()])]
      .map((path) => ({ path, old: before.get(path), text: now.get(path), isBinary: binary.has(path) }))
      .filter(({ old, text }) => old !== text);
  }, [baseline, workspace]);

  return (
    <section className="file-changes" aria-label="Changed lines">
      {files.length === 0 && <p className="soft">No file differs.</p>}
      {files.slice(0, MOST_FILES).map(({ path, old, text, isBinary }) => (
        <div key={path}>
          <h3>
            {path} <span className="soft">{old === undefined ? 'new' : text === undefined && 'deleted'}</span>
          </h3>
          {isBinary ? (
            <p className="soft">This file is not text.</p>
          ) : (
            <TextDiff before={old ?? ''} after={text ?? ''} label={`Changed lines of ${path}`} />
          )}
        </div>
      ))}
      {files.length > MOST_FILES && (
        <p className="soft">And {counted(files.length - MOST_FILES, 'more file')}.</p>
      )}
    </section>
  );
}

function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

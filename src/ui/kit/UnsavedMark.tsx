import './unsaved-mark.css';
import type { ReactNode } from 'react';
import { isOnDisk, unsavedFiles, useStore } from '../../store';

export function useIsUnsaved(path: string): boolean {
  return useStore((state) => isOnDisk(state) && unsavedFiles(state.workspace).has(path));
}

/** A dot for a file that differs from the one on disk. */
export function UnsavedMark({ path }: { readonly path: string }): ReactNode {
  const isUnsaved = useIsUnsaved(path);
  return (
    isUnsaved && <span className="unsaved-mark" role="img" aria-label="unsaved" title="Not saved to disk" />
  );
}

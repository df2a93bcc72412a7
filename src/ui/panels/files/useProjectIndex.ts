import { useEffect } from 'react';
import type { ProjectIndex } from '../../../hot/project';
import { setState, useStore } from '../../../store';

/**
 * Returns the project's index. Its worker starts with the first component that asks, so a single file never loads it.
 */
export function useProjectIndex(isWanted = true): ProjectIndex | undefined {
  useEffect(() => setState(isWanted && { needsProjectIndex: true }), [isWanted]);
  return useStore((state) => state.session.projectIndex);
}

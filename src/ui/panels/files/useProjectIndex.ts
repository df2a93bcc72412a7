import { useEffect } from 'react';
import type { Survey } from '../../../hot/project';
import { setState, useStore } from '../../../store';

/** Its worker starts with the first thing that shows a survey, so work on a single file never pays for it. */
export function useProjectIndex(): Survey | undefined {
  useEffect(() => setState({ needsProjectIndex: true }), []);
  return useStore((state) => state.session.projectIndex);
}

import { useEffect } from 'react';
import type { Survey } from '../../../hot/project';
import { keepSurveyed, useStore } from '../../../store';
import { startSurveyor } from '../../../worker';

let isStarted = false;

/** Its worker starts with the first thing that shows a survey, so work on a single file never pays for it. */
export function useSurvey(): Survey | undefined {
  useEffect(() => {
    if (!isStarted) keepSurveyed(startSurveyor());
    isStarted = true;
  }, []);
  return useStore((state) => state.survey);
}

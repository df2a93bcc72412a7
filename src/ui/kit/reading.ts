import { useMemo } from 'react';
import { type Reading, read } from '../../hot/model';
import { shownText, useStore } from '../../store';

export type TemplateReading = Extract<Reading, { status: 'template' }>;

/** The template for forms to show; undefined if the file on show has never been one. */
export function useReading(): TemplateReading | undefined {
  const text = useStore(shownText);
  return useMemo(() => {
    const reading = read(text);
    return reading.status === 'template' ? reading : undefined;
  }, [text]);
}

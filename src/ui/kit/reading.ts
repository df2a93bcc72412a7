import { useMemo } from 'react';
import { type AnalysisOptions, expansionOf, stackFor } from '../../hot/analyse';
import { type ReadResult, read } from '../../hot/model';
import type { Stack } from '../../hot/stack';
import { analysisOptions, readableText, type State, shownText, useStore } from '../../store';

export type TemplateReading = Extract<ReadResult, { status: 'template' }>;

/** The template for forms to show; undefined if the file on show has never been one. */
export function useReading(): TemplateReading | undefined {
  return useReadingOf(useStore(textForForms));
}

export function textForForms(state: State): string {
  return readableText(shownText(state), state);
}

export function useReadingOf(text: string): TemplateReading | undefined {
  return useMemo(() => {
    const reading = read(text);
    return reading.status === 'template' ? reading : undefined;
  }, [text]);
}

/** The same template with the values on trial and the other files. Nothing is worked out unless it is wanted. */
export function useStack(isWanted = true): Stack | undefined {
  const text = useStore((state) => (isWanted ? shownText(state) : undefined));
  const options = useStore(analysisOptions);
  return useMemo(() => (text === undefined ? undefined : stackOf(text, options)), [text, options]);
}

function stackOf(text: string, options: AnalysisOptions): Stack | undefined {
  const reading = read(expansionOf(text, options)?.text ?? text);
  return reading.status === 'template' ? stackFor(reading.template, options) : undefined;
}

import { createContext, use, useMemo } from 'react';
import { stackFor } from '../../../hot/analyse';
import { type Hint, type NestedFinder, NO_NESTED, nestedIn } from '../../../hot/forms';
import { readTemplate, type Template } from '../../../hot/model';
import type { Document } from '../../../hot/syntax';
import { analysisOptions, useStore } from '../../../store';
import { useReadingOf } from '../../kit/reading';

/** The template that the forms are of. */
export interface Subject {
  readonly template: Template;
  readonly document?: Document;
  readonly findNested: NestedFinder;
}

/** An empty file has no template yet, and its first parameter can be added all the same. */
const EMPTY: Subject = { template: readTemplate({}), findNested: NO_NESTED };

export const SubjectContext = createContext(EMPTY);

/** Works the subject out once for the whole panel. */
export function useSubjectOf(text: string): Subject {
  const reading = useReadingOf(text);
  const options = useStore(analysisOptions);
  return useMemo(() => {
    if (!reading) return EMPTY;
    const { template, document } = reading;
    return { template, document, findNested: nestedIn(stackFor(template, options)) };
  }, [reading, options]);
}

export function useSubject(): Subject {
  return use(SubjectContext);
}

/** Shows a hint at the foot of the panel. */
export const ShowHintContext = createContext<(hint: Hint) => void>(() => undefined);

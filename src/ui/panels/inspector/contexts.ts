import { createContext, use, useMemo } from 'react';
import { stackFor } from '../../../hot/analyse';
import { type Hint, type NestedFinder, NO_NESTED, nestedIn } from '../../../hot/forms';
import { readTemplate, type Template } from '../../../hot/model';
import { inContext } from '../../../hot/stack';
import type { Document } from '../../../hot/syntax';
import { analysisOptions, useStore } from '../../../store';
import { useReadingOf } from '../../kit/reading';

/** The template that the inspector's forms show. */
export interface FormTemplate {
  readonly template: Template;
  readonly document?: Document;
  readonly findNested: NestedFinder;
}

/** An empty file has no template yet, and its first parameter can be added all the same. */
const EMPTY: FormTemplate = { template: readTemplate({}), findNested: NO_NESTED };

export const FormTemplateContext = createContext(EMPTY);

/** Computes the context once for the whole panel. */
export function useFormTemplateOf(text: string): FormTemplate {
  const reading = useReadingOf(text);
  const options = useStore(analysisOptions);
  return useMemo(() => {
    if (!reading) return EMPTY;
    const stack = stackFor(reading.template, options);
    return { template: inContext(stack), document: reading.document, findNested: nestedIn(stack) };
  }, [reading, options]);
}

export function useFormTemplate(): FormTemplate {
  return use(FormTemplateContext);
}

/** Shows a hint at the foot of the panel. */
export const ShowHintContext = createContext<(hint: Hint) => void>(() => undefined);

import { createContext, use } from 'react';
import type { Hint } from '../../../hot/forms';
import { readTemplate, type Template } from '../../../hot/model';
import type { Document } from '../../../hot/syntax';

/** The template that the forms are of. */
export interface Subject {
  readonly template: Template;
  readonly document?: Document;
}

/** An empty file has no template yet, and its first parameter can be added all the same. */
export const EMPTY_SUBJECT: Subject = { template: readTemplate({}) };

export const SubjectContext = createContext(EMPTY_SUBJECT);

export function useSubject(): Subject {
  return use(SubjectContext);
}

/** Shows a hint at the foot of the panel. */
export const ShowHintContext = createContext<(hint: Hint) => void>(() => undefined);

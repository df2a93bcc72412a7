import { readTemplate, type Template } from '../model';
import type { Document } from '../syntax';
import { sketch } from './sketch';

/** A text as the editor's features see it, whether or not it parses. */
export interface Source {
  readonly document: Document;
  readonly template: Template;
}

let last: Source | undefined;

/** The last answer is kept, since the pointer asks about one text many times. */
export function sourceOf(text: string): Source {
  if (last?.document.text !== text) {
    const document = sketch(text);
    last = { document, template: readTemplate(document.root.data) };
  }
  return last;
}

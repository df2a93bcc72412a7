import { readTemplate, type Template } from '../model';
import type { Document } from '../syntax';
import { parseTolerant } from './parse-tolerant';

/** A text as the editor's features see it, which exists even if the text is not valid YAML. */
export interface TolerantReading {
  readonly document: Document;
  readonly template: Template;
}

let last: TolerantReading | undefined;

/** The last result is cached, because moving the mouse asks about the same text many times. */
export function readTolerant(text: string): TolerantReading {
  if (last?.document.text !== text) {
    const document = parseTolerant(text);
    last = { document, template: readTemplate(document.root.data) };
  }
  return last;
}

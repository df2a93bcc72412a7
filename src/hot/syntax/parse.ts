import { Composer, type YAMLError } from 'yaml';
import { NodeBuilder } from './compose';
import { explain } from './explain';
import { type SyntaxFault, Unreadable } from './fault';
import type { Document } from './nodes';
import { tokenize } from './tokens';

export type Parsed =
  { readonly ok: true; readonly document: Document } | { readonly ok: false; readonly fault: SyntaxFault };

const UNPRINTABLE = /[^\t\n\r\x20-\x7e\x85\xa0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;
const OTHER_LINE_BREAKS = /\r(?!\n)|[\x85\u2028\u2029]/g;

/** Reads a text as Heat's loader does: as JSON if it is JSON, and else as YAML 1.1. */
export function parse(text: string): Parsed {
  try {
    return { ok: true, document: read(text) };
  } catch (error) {
    if (error instanceof Unreadable) return { ok: false, fault: error.fault };
    throw error;
  }
}

function read(text: string): Document {
  const isJson = isJsonText(text);
  if (!isJson) checkPrintable(text);
  // Both replacements keep every offset.
  const source = isJson ? text.replace(/[\t\r]/g, ' ') : text.replace(OTHER_LINE_BREAKS, '\n');

  const { tokens, enclosures, badTab } = tokenize(source);
  const composer = new Composer({
    schema: 'failsafe',
    merge: false,
    resolveKnownTags: false,
    uniqueKeys: false,
    keepSourceTokens: true,
  });
  const [document, second] = composer.compose(tokens, true, source.length);

  const faults = (document?.errors ?? [])
    .filter((error) => !heatAccepts(source, error))
    .sort((a, b) => a.pos[0] - b.pos[0])
    .slice(0, 1)
    .map((error) => explain(source, error, enclosures));
  if (badTab) faults.unshift(badTab);
  if (second) {
    const message = 'A second YAML document starts here. Heat reads only one per file.';
    faults.push({ message, start: second.range[0], end: second.range[0] + 3 });
  }
  const [fault] = faults.sort((a, b) => a.start - b.start);
  if (fault) throw new Unreadable(fault.message, fault.start, fault.end);

  const root = new NodeBuilder(text, isJson).build(document?.contents ?? null, 0, { inFlow: false });
  return { text, root, isJson };
}

function isJsonText(text: string): boolean {
  if (!/^\s*[{[]/.test(text)) return false;
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function checkPrintable(text: string): void {
  const match = UNPRINTABLE.exec(text);
  if (!match) return;
  const code = match[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  throw new Unreadable(`YAML does not allow the invisible character U+${code}. Delete it.`, match.index);
}

function heatAccepts(text: string, error: YAMLError): boolean {
  if (error.message.startsWith('Comments must be separated')) return true;
  // Heat itself never sees a heatit placeholder: it has been replaced by then.
  return error.code === 'BAD_SCALAR_START' && text.startsWith('@param:', error.pos[0]);
}

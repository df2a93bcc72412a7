import { codePointOf } from '../words';
import { Anchors } from './anchors';
import { NodeBuilder } from './compose';
import { readDirectly } from './direct';
import { type Parsed, SyntaxFaultError } from './fault';
import type { Document } from './nodes';
import { parseSlice } from './parse-slice';
import { reparse } from './reparse';
import { checkSize } from './size';

const UNPRINTABLE = /[^\t\n\r\x20-\x7e\x85\xa0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;
/** This is several times quicker to search for than UNPRINTABLE, so it is tried first. */
const BEYOND_ASCII = /[^\n -~]/;
const OTHER_LINE_BREAKS = /\r(?!\n)|[\x85\u2028\u2029]/g;

/**
 * Reads a text as Heat's loader does: as JSON if it is JSON, and else as YAML 1.1. Given an earlier version of
 * the text, it reads only the entries that differ, and the others keep their data. The answer is the same.
 * `written` is the number of characters that are new since then, if that is known.
 */
export function parse(text: string, earlier?: Document, written?: number): Parsed {
  try {
    const marks = checkSize(text, earlier, written);
    const isJson = isJsonText(text);
    if (!isJson) checkPrintable(text);
    const parsed = (earlier && reparse(text, earlier)) ?? parseWhole(text, isJson);
    return parsed.ok ? { ok: true, document: { ...parsed.document, marks } } : parsed;
  } catch (error) {
    if (error instanceof SyntaxFaultError) return { ok: false, fault: error.fault };
    throw error;
  }
}

function parseWhole(text: string, isJson: boolean): Parsed {
  const document = readDirectly(text, isJson);
  return document ? { ok: true, document } : parseWithYamlPackage(text, isJson);
}

/** Reads any text with the `yaml` package. It throws `SyntaxFaultError`. */
export function parseWithYamlPackage(text: string, isJson: boolean): Parsed {
  // Both replacements keep every offset.
  const source = isJson ? text.replace(/[\t\r]/g, ' ') : text.replace(OTHER_LINE_BREAKS, '\n');

  const { contents, fault, limitUsage } = parseSlice(source, { source, offset: 0 });
  if (fault) return { ok: false, fault };
  const root = new NodeBuilder(text, isJson, new Anchors(text)).build(contents, 0, { inFlow: false });
  return { ok: true, document: { text, root, isJson, limitUsage } };
}

export function isJsonText(text: string): boolean {
  if (!/^\s*[{[]/.test(text)) return false;
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function checkPrintable(text: string): void {
  const match = BEYOND_ASCII.test(text) && UNPRINTABLE.exec(text);
  if (!match) return;
  throw new SyntaxFaultError(
    `YAML does not allow the invisible character ${codePointOf(match[0])}. Delete it.`,
    match.index,
  );
}

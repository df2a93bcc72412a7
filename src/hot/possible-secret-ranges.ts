/** Finds possible secrets in a text that cannot be read as a template. */

import { NO_FILES, resolveFile } from './model';
import type { Launch } from './stack';
import type { Range } from './syntax';

const SECTION_LINE = /^(description|parameters|conditions|resources|outputs):\s*(?:#.*)?$/;
/** What comes before a line's value: its indentation, any dashes, and a key. */
const LEAD = /^[\s-]*(?:["']?[\w.-]+["']?:(?:\s+|$))?/;
const PUBLIC_LINE = /^\s*(?:heat_template_version|type|hidden):\s*[\w:./-]*\s*$/;
const TEMPLATE_NAME = /(?<![^\s"'{}[\],])[^\s"'{}[\],]{1,256}\.(?:yaml|template)\b/g;

/** Without a parsed template the hidden values are unknown, so this returns every value that might be hidden. */
export function possibleSecretRanges(text: string, launch: Launch): Range[] {
  const isTemplate = /^\W*heat_template_version\b/m.test(text);
  const passesSecrets = !isTemplate || namesHidingTemplate(text, launch);
  if (!passesSecrets && !text.includes('hidden')) return [];
  const isPublicSection = (section: string): boolean =>
    isTemplate && section !== 'parameters' && (section !== 'resources' || !passesSecrets);

  const ranges: Range[] = [];
  let [start, isPublic] = [0, false];
  for (const line of text.split('\n')) {
    // An unrecognised top-level line may be a broken `parameters` key, so it is treated as one.
    if (/^[^\s#]/.test(line)) isPublic = isPublicSection(SECTION_LINE.exec(line)?.[1] ?? 'parameters');
    const lead = LEAD.exec(line)?.[0].length ?? 0;
    const mayHoldSecret = isPublic ? /(?:^|\s)&\w/.test(line) : !PUBLIC_LINE.test(line);
    if (mayHoldSecret && lead < line.length) ranges.push({ start: start + lead, end: start + line.length });
    start += line.length + 1;
  }
  return ranges;
}

/** Whether a text, or an environment of the launch, leads to a template that may have hidden parameters. */
function namesHidingTemplate(
  text: string,
  { path = '', environments = [], readFile = NO_FILES }: Launch,
): boolean {
  const namedIn = (file: string, content: string): string[] =>
    Array.from(content.matchAll(TEMPLATE_NAME), ([written]) => resolveFile(file, written));
  const files = new Set([...namedIn(path, text), ...environments]);
  for (const file of files) {
    const content = readFile(file) ?? '';
    if (content.includes('hidden')) return true;
    for (const named of namedIn(file, content)) files.add(named);
  }
  return false;
}

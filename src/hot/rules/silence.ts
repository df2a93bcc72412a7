import type { Diagnostic } from './rule';

const DIRECTIVE =
  /(?:^|\s)#\s*hotplate:\s*ignore(-file)?(?![\w-])([ \t]+[a-z][a-z-]*(?:,[ \t]*[a-z][a-z-]*)*)?/;
const WHOLE_FILE = 0;
const EVERY_RULE = '*';

/**
 * Drops the diagnostics that comments silence. `# hotplate: ignore RULE, RULE` applies to its own line or, if it stands
 * alone, to the next. `# hotplate: ignore-file RULE` applies to the whole file. A comment that names no rule silences
 * all.
 */
export function withoutSilenced(text: string, diagnostics: Diagnostic[]): Diagnostic[] {
  if (!text.includes('hotplate:')) return diagnostics;
  const silenced = new Set<string>();
  let waiting: string[] = [];
  text.split('\n').forEach((line, index) => {
    const [directive, isForFile, names = EVERY_RULE] = DIRECTIVE.exec(line) ?? [];
    const rules = directive === undefined ? [] : names.split(',').map((name) => name.trim());
    if (isForFile) for (const rule of rules) silenced.add(`${WHOLE_FILE} ${rule}`);
    else for (const rule of rules) waiting.push(rule);
    if (/^\s*(#|$)/.test(line)) return;
    for (const rule of waiting) silenced.add(`${index + 1} ${rule}`);
    waiting = [];
  });
  return diagnostics.filter(
    ({ line, rule }) =>
      ![line, WHOLE_FILE].some(
        (where) => silenced.has(`${where} ${rule}`) || silenced.has(`${where} ${EVERY_RULE}`),
      ),
  );
}

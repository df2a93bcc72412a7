import { INSERT_DIRECTIVE, type ReadResult } from '../model';
import { unbuiltMessage, unbuiltSource } from './advice/unbuilt-source';
import type { Diagnostic, RuleInfo } from './rule';
import { toDiagnostics } from './to-diagnostics';

/** The diagnostics of a text that cannot be read as a template, so that no rule can run. */
export const yamlSyntax: RuleInfo = { id: 'yaml-syntax', summary: 'Heat cannot read the text as YAML.' };
export const notATemplate: RuleInfo = {
  id: 'not-a-template',
  summary: 'The text is some other kind of file.',
};

export const inputLimit: RuleInfo = { id: 'input-limit', summary: 'The text is more than Hotplate reads.' };

/** For a file that was not read at all. */
export function diagnoseOversized(message: string): Diagnostic[] {
  return toDiagnostics('', [{ rule: inputLimit.id, severity: 'error', message, start: 0, end: 0 }]);
}

/** For callers that take a blank text as a finished file, rather than as one that is about to be typed. */
export function diagnoseBlank(text: string): Diagnostic[] {
  const message = 'This is not a Heat template: it is empty, or only comments.';
  return toDiagnostics(text, [{ rule: notATemplate.id, severity: 'error', message, start: 0, end: 0 }]);
}

export function diagnoseUnreadable(
  text: string,
  reading: Extract<ReadResult, { message: string }>,
): Diagnostic[] {
  const insert =
    reading.status === 'broken' && reading.damage !== 'limit' ? INSERT_DIRECTIVE.exec(text) : null;
  if (insert) {
    const range = { start: insert.index, end: insert.index + insert[0].length };
    return toDiagnostics(text, [
      { rule: unbuiltSource.id, severity: 'warning', message: unbuiltMessage('@insert'), ...range },
    ]);
  }
  const { message, range } = reading;
  const { id } =
    reading.damage === 'limit' ? inputLimit : reading.status === 'broken' ? yamlSyntax : notATemplate;
  return toDiagnostics(text, [{ rule: id, severity: 'error', message, start: range.start, end: range.end }]);
}

import { INSERT_DIRECTIVE, type Reading } from '../model';
import { unbuiltMessage, unbuiltSource } from './advice/unbuilt-source';
import { finish } from './place';
import type { Diagnostic, RuleInfo } from './rule';

/** These are found in reading a text, before there is a template for rules to look at. */
export const yamlSyntax: RuleInfo = { id: 'yaml-syntax', summary: 'Heat cannot read the text as YAML.' };
export const notATemplate: RuleInfo = {
  id: 'not-a-template',
  summary: 'The text is some other kind of file.',
};

export const inputLimit: RuleInfo = { id: 'input-limit', summary: 'The text is more than Hotplate reads.' };

/** For a file that was not read at all. */
export function diagnoseOversized(message: string): Diagnostic[] {
  return finish('', [{ rule: inputLimit.id, severity: 'error', message, start: 0, end: 0 }]);
}

/** For callers to whom a blank text is a finished file, rather than one about to be typed. */
export function diagnoseBlank(text: string): Diagnostic[] {
  const message = 'This is not a Heat template: it is empty, or only comments.';
  return finish(text, [{ rule: notATemplate.id, severity: 'error', message, start: 0, end: 0 }]);
}

export function diagnoseUnreadable(
  text: string,
  reading: Extract<Reading, { message: string }>,
): Diagnostic[] {
  const insert =
    reading.status === 'broken' && reading.damage !== 'limit' ? INSERT_DIRECTIVE.exec(text) : null;
  if (insert) {
    const range = { start: insert.index, end: insert.index + insert[0].length };
    return finish(text, [
      { rule: unbuiltSource.id, severity: 'warning', message: unbuiltMessage('@insert'), ...range },
    ]);
  }
  const { message, range } = reading;
  const { id } =
    reading.damage === 'limit' ? inputLimit : reading.status === 'broken' ? yamlSyntax : notATemplate;
  return finish(text, [{ rule: id, severity: 'error', message, start: range.start, end: range.end }]);
}

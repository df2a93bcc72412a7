import * as lsp from 'vscode-languageserver';
import { analyse, expansionOf } from '../../hot/analyse';
import { ignoreCommentEdits } from '../../hot/language';
import { oncePer } from '../../hot/model';
import { type Diagnostic, type Fix, fixTitle, isSafe, type Severity } from '../../hot/rules';
import { applyChanges, parse, type Splice, splicesBetween } from '../../hot/syntax';
import { printable } from '../printable';
import type { HeatFile } from './heat-file';

const SEVERITIES: Readonly<Record<Severity, lsp.DiagnosticSeverity>> = {
  error: lsp.DiagnosticSeverity.Error,
  warning: lsp.DiagnosticSeverity.Warning,
  hint: lsp.DiagnosticSeverity.Hint,
};

const problemsIn = oncePer((file: HeatFile) => analyse(file.text, file.options).diagnostics);

export function diagnosticsOf(file: HeatFile): lsp.Diagnostic[] {
  return problemsIn(file).map((problem) => toProtocol(file, problem));
}

function toProtocol(file: HeatFile, problem: Diagnostic): lsp.Diagnostic {
  const { severity, rule, message, origin } = problem;
  const line = origin && lsp.Position.create(origin.line - 1, 0);
  const cause = origin && line && { uri: file.uriOf(origin.file), range: { start: line, end: line } };
  return {
    range: file.rangeOf(problem),
    severity: SEVERITIES[severity],
    source: 'hotplate',
    code: rule,
    message: printable(message),
    ...(cause && { relatedInformation: [{ location: cause, message: 'The cause is here.' }] }),
  };
}

/** For the problems on the lines of a range: first their fixes, and then the comments that silence them. */
export function codeActions(file: HeatFile, { range }: lsp.CodeActionParams): lsp.CodeAction[] {
  const problems = problemsIn(file).filter(
    ({ line }) => range.start.line < line && line <= range.end.line + 1,
  );
  const action = (title: string, problem: Diagnostic, splices: readonly Splice[]): lsp.CodeAction => ({
    title: printable(title),
    kind: lsp.CodeActionKind.QuickFix,
    diagnostics: [toProtocol(file, problem)],
    edit: { changes: { [file.uriOf(file.path)]: splices.map((splice) => file.editOf(splice)) } },
  });
  const fixes = problems.flatMap((problem) => {
    const splices = problem.fix && splicesFor(file, problem.fix);
    return problem.fix && splices
      ? { ...action(fixTitle(problem.fix), problem, splices), isPreferred: isSafe(problem.fix) }
      : [];
  });
  const comments = problems.flatMap((problem) =>
    ignoreCommentEdits(file.text, problem).map((edit) => action(edit.label, problem, [edit])),
  );
  return [...fixes, ...new Map(comments.map((each) => [each.title, each])).values()];
}

function splicesFor({ text, options }: HeatFile, { changes }: Fix): Splice[] | undefined {
  // The fix for a heatit source is planned on its expansion.
  const parsed = expansionOf(text, options) ? undefined : parse(text);
  const edited = parsed?.ok ? applyChanges(parsed.document, changes) : undefined;
  return edited?.ok ? splicesBetween(text, edited.document.text) : undefined;
}

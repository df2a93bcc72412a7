import { ignoreCommentEdits } from '../../../hot/language';
import { type Diagnostic, fixTitle } from '../../../hot/rules';
import { applyFix, getState } from '../../../store';
import { ENVIRONMENT_LANGUAGE } from '../language';
import { monaco } from '../monaco';
import { toMonaco } from '../ranges';

const APPLY_FIX = 'hotplate.applyFix';
const KIND = 'quickfix';

monaco.editor.registerCommand(APPLY_FIX, (_, diagnostic: Diagnostic) => applyFix(diagnostic));

/** For the problems on the cursor's lines: first their fixes, and then the comments that silence them. */
export const QUICK_FIXES: monaco.languages.CodeActionProvider = {
  provideCodeActions(model, { startLineNumber, endLineNumber }) {
    const { drawing } = getState().shown;
    const text = model.getValue();
    // Monaco asks again when the markers of the next drawing come.
    const isEnvironment = model.getLanguageId() === ENVIRONMENT_LANGUAGE;
    const isCurrent = drawing?.text === text && (isEnvironment || drawing.analysis.status === 'template');
    const problems = isCurrent
      ? drawing.analysis.diagnostics.filter(({ line }) => startLineNumber <= line && line <= endLineNumber)
      : [];

    const fixes = problems.flatMap((problem) =>
      problem.fix
        ? {
            title: fixTitle(problem.fix),
            kind: KIND,
            command: { id: APPLY_FIX, title: problem.fix.label, arguments: [problem] },
          }
        : [],
    );
    // A comment in an environment would not silence the same problem where the root template reports it.
    const silencers = new Map(
      (isEnvironment ? [] : problems)
        .flatMap((problem) => ignoreCommentEdits(text, problem))
        .map((each) => [each.label, each]),
    );
    const comments = Array.from(silencers, ([title, splice]) => {
      const textEdit = { range: toMonaco(model, splice), text: splice.text };
      return {
        title,
        kind: KIND,
        edit: { edits: [{ resource: model.uri, versionId: model.getVersionId(), textEdit }] },
      };
    });
    return { actions: [...fixes, ...comments], dispose: () => undefined };
  },
};

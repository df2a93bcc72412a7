/** Monaco's side of `hot/language`. */
import { ENVIRONMENT_LANGUAGE, LANGUAGE } from '../language';
import { monaco } from '../monaco';
import { Completer } from './completion';
import { HOVER } from './hover';
import { DEFINITION, letEnterOpenReference, OUTLINE, REFERENCES, RENAME } from './names';
import { disposeCopies } from './other-files';
import { QUICK_FIXES } from './quick-fixes';

export const FEATURE_OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  // The colouring only guesses what is a comment or a script, so the provider decides.
  quickSuggestions: { other: 'on', comments: 'on', strings: 'on' },
  wordBasedSuggestions: 'off',
  suggest: { showWords: false },
  gotoLocation: { multipleDefinitions: 'goto' },
};

/**
 * Monaco starts these when the page is next idle. On a busy page they would miss the first moves of the cursor and the
 * pointer, and then show no light bulb and no hover.
 */
const STARTED_AT_ONCE = ['editor.contrib.codeActionController', 'editor.contrib.contentHover'];

const BOTH = [LANGUAGE, ENVIRONMENT_LANGUAGE];

/** Gives an editor the features, for as long as it lives. */
export function addFeatures(editor: monaco.editor.IStandaloneCodeEditor): void {
  const { languages } = monaco;
  const providers = [
    languages.registerCompletionItemProvider(BOTH, new Completer(editor)),
    languages.registerHoverProvider(BOTH, HOVER),
    languages.registerDefinitionProvider(BOTH, DEFINITION),
    languages.registerReferenceProvider(BOTH, REFERENCES),
    languages.registerRenameProvider(BOTH, RENAME),
    languages.registerDocumentSymbolProvider(BOTH, OUTLINE),
    languages.registerCodeActionProvider(BOTH, QUICK_FIXES),
  ];
  for (const id of STARTED_AT_ONCE) editor.getContribution(id);
  letEnterOpenReference(editor);
  editor.onDidDispose(() => {
    for (const provider of providers) provider.dispose();
    disposeCopies();
  });
}

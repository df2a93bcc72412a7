import {
  asSnippet,
  type Completion,
  completionsAt,
  TRIGGER_CHARACTERS,
  type Trigger,
} from '../../../hot/language';
import { environmentCompletionsAt } from '../../../hot/language/environment';
import { analysisOptions, getState, isDrawingBehind } from '../../../store';
import { ENVIRONMENT_LANGUAGE } from '../language';
import { monaco } from '../monaco';
import { toMonaco } from '../ranges';

const {
  CompletionItemKind: Icon,
  CompletionItemInsertTextRule: Rule,
  CompletionTriggerKind,
} = monaco.languages;

const ICONS: Readonly<Record<Completion['kind'], monaco.languages.CompletionItemKind>> = {
  key: Icon.Property,
  function: Icon.Function,
  type: Icon.Class,
  value: Icon.EnumMember,
  parameter: Icon.Variable,
  resource: Icon.Struct,
  condition: Icon.Operator,
  attribute: Icon.Field,
  file: Icon.File,
};

/** In a text longer than this, finding completions would delay showing the typed key. */
const LONG_TEXT = 50_000;
const MOST_FRAMES_WAITED = 6;

interface Item extends monaco.languages.CompletionItem {
  readonly help: Completion['help'];
}

export class Completer implements monaco.languages.CompletionItemProvider {
  readonly triggerCharacters = TRIGGER_CHARACTERS;
  /** Monaco tells a provider the same for its shortcut as for a typed letter. The last key tells them apart. */
  private followsShortcut = false;
  private wasAsked = false;

  constructor(editor: monaco.editor.IStandaloneCodeEditor) {
    editor.onKeyDown(({ ctrlKey, metaKey, altKey, altGraphKey }) => {
      this.followsShortcut = (ctrlKey || metaKey || altKey) && !altGraphKey;
    });
    editor.onDidChangeModelContent(() => {
      this.followsShortcut = false;
    });
  }

  async provideCompletionItems(
    model: monaco.editor.ITextModel,
    position: monaco.Position,
    context: monaco.languages.CompletionContext,
    cancellation: monaco.CancellationToken,
  ): Promise<monaco.languages.CompletionList | undefined> {
    const trigger = this.triggerOf(context);
    const [text, offset] = [model.getValue(), model.getOffsetAt(position)];
    if (text.length > LONG_TEXT) await keyShown();
    // Monaco allows for letters that were added meanwhile. With some gone, the ranges would overshoot their line.
    if (cancellation.isCancellationRequested || model.getValueLength() < text.length) return undefined;
    const complete =
      model.getLanguageId() === ENVIRONMENT_LANGUAGE ? environmentCompletionsAt : completionsAt;
    const found = complete(text, offset, trigger, analysisOptions(getState()));
    const suggestions = found.map((completion, index): Item => {
      const { label, filterText, kind, detail, isDeprecated, continues, help } = completion;
      const quote = /^\s*(["']?)/.exec(text.slice(completion.start, completion.end))?.[1];
      return {
        label: { label, description: detail },
        kind: ICONS[kind],
        tags: isDeprecated ? [monaco.languages.CompletionItemTag.Deprecated] : [],
        range: toMonaco(model, completion),
        filterText: quote + filterText,
        sortText: String(index).padStart(5, '0'),
        ...insertionOf(completion),
        command: continues ? { id: 'editor.action.triggerSuggest', title: 'Suggest' } : undefined,
        help,
      };
    });
    // The list is requested again after each letter, so that it closes once the word is complete and Enter breaks the
    // line.
    return { suggestions, incomplete: true };
  }

  resolveCompletionItem(item: Item): Item {
    return item.help ? { ...item, documentation: { value: item.help() } } : item;
  }

  private triggerOf({ triggerKind }: monaco.languages.CompletionContext): Trigger {
    if (triggerKind === CompletionTriggerKind.TriggerForIncompleteCompletions)
      return this.wasAsked ? 'narrowing' : 'typing';
    this.wasAsked = triggerKind === CompletionTriggerKind.Invoke && this.followsShortcut;
    if (this.wasAsked) return 'asked';
    return triggerKind === CompletionTriggerKind.Invoke ? 'typing' : 'punctuation';
  }
}

/** Resolves after the frame that has the key on the canvas, unless that is slow to come. */
async function keyShown(): Promise<void> {
  for (let frames = 1; ; frames++) {
    await new Promise(requestAnimationFrame);
    if (!isDrawingBehind(getState()) || frames === MOST_FRAMES_WAITED) break;
  }
  await new Promise((resolve) => setTimeout(resolve));
}

function insertionOf(completion: Completion): Pick<Item, 'insertText' | 'insertTextRules'> {
  const snippet = asSnippet(completion);
  return snippet === undefined
    ? { insertText: completion.text, insertTextRules: Rule.KeepWhitespace }
    : { insertText: snippet, insertTextRules: Rule.KeepWhitespace | Rule.InsertAsSnippet };
}

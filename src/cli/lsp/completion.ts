import * as lsp from 'vscode-languageserver';
import { asSnippet, type Completion, completionsAt, type Trigger } from '../../hot/language';
import { environmentCompletionsAt } from '../../hot/language/environment';
import { printable } from '../printable';
import type { HeatFile } from './heat-file';
import { markdownOf } from './hover';

const { CompletionItemKind: Kind, CompletionTriggerKind: TriggerKind } = lsp;

const KINDS: Readonly<Record<Completion['kind'], lsp.CompletionItemKind>> = {
  key: Kind.Property,
  function: Kind.Function,
  type: Kind.Class,
  value: Kind.EnumMember,
  parameter: Kind.Variable,
  resource: Kind.Struct,
  condition: Kind.Operator,
  attribute: Kind.Field,
  file: Kind.File,
};

export class Completer {
  /** Whether the editor can put the cursor inside what it inserts. */
  hasSnippets = false;
  /** The protocol says the same for the editor's shortcut as for a typed letter. The last change tells them apart. */
  followsTyping = false;
  private wasAsked = false;
  private last: readonly Completion[] = [];

  complete(file: HeatFile, { position, context }: lsp.CompletionParams): lsp.CompletionList {
    const { text, helpOptions } = file;
    const completeAt = file.isEnvironment ? environmentCompletionsAt : completionsAt;
    this.last = completeAt(text, file.offsetAt(position), this.triggerOf(context?.triggerKind), helpOptions);
    this.followsTyping = false;
    const items = this.last.map((completion, index): lsp.CompletionItem => {
      const { label, filterText, kind, detail, isDeprecated, start, end } = completion;
      const snippet = this.hasSnippets ? asSnippet(completion) : undefined;
      return {
        label: printable(label),
        detail: detail && printable(detail),
        kind: KINDS[kind],
        tags: isDeprecated ? [lsp.CompletionItemTag.Deprecated] : [],
        filterText: (/^\s*(["']?)/.exec(text.slice(start, end))?.[1] ?? '') + filterText,
        sortText: String(index).padStart(5, '0'),
        textEdit: file.editOf({ start, end, text: snippet ?? completion.text }),
        insertTextFormat:
          snippet === undefined ? lsp.InsertTextFormat.PlainText : lsp.InsertTextFormat.Snippet,
        insertTextMode: lsp.InsertTextMode.asIs,
        data: index,
      };
    });
    // The list is requested again after each letter, so that it closes once the word is complete.
    return { items, isIncomplete: true };
  }

  /** Adds the help, which is worked out only for the highlighted row. */
  resolve(item: lsp.CompletionItem): lsp.CompletionItem {
    const completion = this.last[Number(item.data)];
    const value = completion && printable(completion.label) === item.label ? completion.help?.() : undefined;
    return value === undefined ? item : { ...item, documentation: markdownOf(value) };
  }

  private triggerOf(kind: lsp.CompletionTriggerKind = TriggerKind.Invoked): Trigger {
    if (kind === TriggerKind.TriggerForIncompleteCompletions) return this.wasAsked ? 'narrowing' : 'typing';
    this.wasAsked = kind === TriggerKind.Invoked && !this.followsTyping;
    if (this.wasAsked) return 'asked';
    return kind === TriggerKind.Invoked ? 'typing' : 'punctuation';
  }
}

import * as lsp from 'vscode-languageserver';
import { hoverAt } from '../../hot/language';
import { environmentHoverAt } from '../../hot/language/environment';
import { printable } from '../printable';
import type { HeatFile } from './heat-file';

export function hover(file: HeatFile, { position }: lsp.HoverParams): lsp.Hover | undefined {
  const explain = file.isEnvironment ? environmentHoverAt : hoverAt;
  const found = explain(file.text, file.offsetAt(position), file.helpOptions);
  return (
    found && {
      range: file.rangeOf(found),
      contents: markdownOf(found.markdown),
    }
  );
}

/** An editor may run in a terminal, and help quotes the user's text. */
export function markdownOf(text: string): lsp.MarkupContent {
  return { kind: lsp.MarkupKind.Markdown, value: text.replace(/[^\n\t]+/g, printable) };
}

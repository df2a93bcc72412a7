import * as lsp from 'vscode-languageserver';
import { hoverAt } from '../../hot/language';
import { environmentHoverAt } from '../../hot/language/environment';
import type { HeatFile } from './heat-file';

export function hover(file: HeatFile, { position }: lsp.HoverParams): lsp.Hover | undefined {
  const explain = file.isEnvironment ? environmentHoverAt : hoverAt;
  const found = explain(file.text, file.offsetAt(position), file.options);
  return (
    found && {
      range: file.rangeOf(found),
      contents: { kind: lsp.MarkupKind.Markdown, value: found.markdown },
    }
  );
}

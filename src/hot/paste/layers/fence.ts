import { indentOf, keepBetween, type PasteLayer, withoutZeroWidth } from './layer';

const FENCE = /^(`{3,}|~{3,})([^`]*)$/;

/** Removes a Markdown fence around the template. A fence in a script is indented further, and is ignored. */
export const fence: PasteLayer = (paste) => {
  const { lines, anchor } = paste;
  const margin = indentOf(lines[anchor] ?? '');
  let open: { index: number; mark: string; indent: number } | undefined;
  for (const [index, line] of lines.entries()) {
    if (!open && index >= anchor) return undefined;
    const [, mark, language] = FENCE.exec(withoutZeroWidth(line).trim()) ?? [];
    if (!mark) continue;
    const indent = indentOf(line);
    if (!open) {
      if (indent <= margin) open = { index, mark, indent };
    } else if (mark.startsWith(open.mark) && !language && indent <= open.indent) {
      if (index > anchor) return keepBetween(paste, open.index, index, 'the code fence');
      open = undefined;
    }
  }
  return open && keepBetween(paste, open.index, lines.length, 'the code fence');
};

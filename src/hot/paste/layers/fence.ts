import { between, indentOf, type Layer, visible } from './layer';

const FENCE = /^(`{3,}|~{3,})([^`]*)$/;

/** The Markdown fence around the template. One inside a script is indented further, and so is not taken for it. */
export const fence: Layer = (paste) => {
  const { lines, anchor } = paste;
  const margin = indentOf(lines[anchor] ?? '');
  let open: { index: number; mark: string; indent: number } | undefined;
  for (const [index, line] of lines.entries()) {
    if (!open && index >= anchor) return undefined;
    const [, mark, language] = FENCE.exec(visible(line).trim()) ?? [];
    if (!mark) continue;
    const indent = indentOf(line);
    if (!open) {
      if (indent <= margin) open = { index, mark, indent };
    } else if (mark.startsWith(open.mark) && !language && indent <= open.indent) {
      if (index > anchor) return between(paste, open.index, index, 'the code fence');
      open = undefined;
    }
  }
  return open && between(paste, open.index, lines.length, 'the code fence');
};

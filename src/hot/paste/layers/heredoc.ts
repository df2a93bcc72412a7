import { between, indentOf, type Layer, type Peeled, visible } from './layer';

export const HEREDOC = /(?<!<)<<(?<dash>-?)\s*(?<quote>["'\\]?)(?<tag>[A-Za-z_][\w.-]*)/;

/** The shell command that writes the template, as in `cat > stack.yaml <<'EOF'`. */
export const heredoc: Layer = (paste) => {
  const { lines, anchor } = paste;
  const margin = indentOf(lines[anchor] ?? '');
  const open = lines.findLastIndex(
    (line, index) => index < anchor && indentOf(line) <= margin && HEREDOC.test(visible(line)),
  );
  const opener = visible(lines[open] ?? '');
  const { dash, quote, tag } = HEREDOC.exec(opener)?.groups ?? {};
  if (!tag) return undefined;
  // The template's scripts have heredocs of their own, often with the same tag.
  const isOuter = (line: string): boolean =>
    indentOf(dash ? line.replace(/^\t+/, '') : line) <= indentOf(opener);
  const close = lines.findIndex(
    (line, index) => index > open && visible(line).trim() === tag && isOuter(line),
  );
  if (close < anchor) return undefined;

  const peeled = between(paste, open, close, 'the shell heredoc');
  const body = dash ? { ...peeled, lines: peeled.lines.map((line) => line.replace(/^\t+/, '')) } : peeled;
  return quote ? body : unescaped(body);
};

/** Under a bare tag the shell reads backslashes. If it would also fill in variables, the result cannot be known. */
function unescaped(peeled: Peeled): Peeled {
  const text = peeled.lines.join('\n');
  if (/\$[\w{(]|`/.test(text.replace(/\\./gs, '')))
    return { ...peeled, removed: [`${peeled.removed[0]} (what the shell would expand is left as written)`] };
  const plain = text.replace(/\\([$`\\])|\\\n/g, '$1');
  return plain === text
    ? peeled
    : { ...peeled, lines: plain.split('\n'), removed: [...peeled.removed, 'the shell’s escapes'] };
}

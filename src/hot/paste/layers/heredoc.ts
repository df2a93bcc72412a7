import { indentOf, keepBetween, type PasteLayer, type Unwrapped, withoutZeroWidth } from './layer';

export const HEREDOC = /(?<!<)<<(?<dash>-?)\s*(?<quote>["'\\]?)(?<tag>[A-Za-z_][\w.-]*)/;

/** Removes the shell command that writes the template, as in `cat > stack.yaml <<'EOF'`. */
export const heredoc: PasteLayer = (paste) => {
  const { lines, anchor } = paste;
  const margin = indentOf(lines[anchor] ?? '');
  const open = lines.findLastIndex(
    (line, index) => index < anchor && indentOf(line) <= margin && HEREDOC.test(withoutZeroWidth(line)),
  );
  const opener = withoutZeroWidth(lines[open] ?? '');
  const { dash, quote, tag } = HEREDOC.exec(opener)?.groups ?? {};
  if (!tag) return undefined;
  // The template's scripts have heredocs of their own, often with the same tag.
  const isOuter = (line: string): boolean =>
    indentOf(dash ? line.replace(/^\t+/, '') : line) <= indentOf(opener);
  const close = lines.findIndex(
    (line, index) => index > open && withoutZeroWidth(line).trim() === tag && isOuter(line),
  );
  if (close < anchor) return undefined;

  const unwrapped = keepBetween(paste, open, close, 'the shell heredoc');
  const body = dash
    ? { ...unwrapped, lines: unwrapped.lines.map((line) => line.replace(/^\t+/, '')) }
    : unwrapped;
  return quote ? body : withoutShellEscapes(body);
};

/**
 * With an unquoted tag, the shell interprets backslashes, so this does the same. If the shell would also
 * expand variables or commands, the result cannot be known and the text is left as it is.
 */
function withoutShellEscapes(unwrapped: Unwrapped): Unwrapped {
  const text = unwrapped.lines.join('\n');
  if (/\$[\w{(]|`/.test(text.replace(/\\./gs, '')))
    return {
      ...unwrapped,
      removed: [`${unwrapped.removed[0]} (what the shell would expand is left as written)`],
    };
  const plain = text.replace(/\\([$`\\])|\\\n/g, '$1');
  return plain === text
    ? unwrapped
    : { ...unwrapped, lines: plain.split('\n'), removed: [...unwrapped.removed, 'the shell’s escapes'] };
}

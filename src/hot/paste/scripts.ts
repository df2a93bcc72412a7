/** Finds block scalars by their looks, in text that cannot be parsed yet. */

const HEADER = /(?:^|[:-]\s)\s?[|>][-+\d]{0,2}\s*(?:#.*)?$|:\s+[|>][-+\d]{0,2}\s*$/;

/** For each line inside a script, the indentation of that script's first line; undefined for all others. */
export function scriptMargins(
  lines: readonly string[],
  widthOf: (indentation: string) => number = ({ length }) => length,
): (string | undefined)[] {
  let script: { parent: number; margin?: string } | undefined;
  return lines.map((line) => {
    const content = line.trim();
    const indentation = line.slice(0, line.length - line.trimStart().length);
    const width = widthOf(indentation);
    if (script && content === '') return script.margin ?? '';
    if (script && width > script.parent && (content[0] !== '#' || width >= widthOf(script.margin ?? ''))) {
      script.margin ??= indentation;
      return script.margin;
    }
    // In `- key: |` the script belongs to the key, which stands right of the dash.
    const dashes = /^(-\s+)*(?=[^|>\s])/.exec(content)?.[0].length ?? 0;
    const parent = /^[|>]/.test(content) ? width - 1 : width + dashes;
    script = content[0] !== '#' && HEADER.test(content) ? { parent } : undefined;
    return undefined;
  });
}

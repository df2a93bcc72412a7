/** Matches the header of a block scalar (a "script" in this folder), in text that cannot be parsed yet. */

const HEADER = /(?:^|[:-]\s)\s?[|>][-+\d]{0,2}\s*(?:#.*)?$|:\s+[|>][-+\d]{0,2}\s*$/;

/** Returns, for each line in a script, the indentation of the script's first line, or else undefined. */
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
    // In `- key: |` the script belongs to the key, which is to the right of the dash.
    const dashes = /^(-\s+)*(?=[^|>\s])/.exec(content)?.[0].length ?? 0;
    const parent = /^[|>]/.test(content) ? width - 1 : width + dashes;
    script = content[0] !== '#' && HEADER.test(content) ? { parent } : undefined;
    return undefined;
  });
}

/** Writes users' text into Markdown, so that it stays text. Each function takes lines that are already printable. */

const ENTITIES: Readonly<Record<string, string>> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };

/** A template's names and values must not become markup, links, mentions or new cells. */
export function markdownText(text: string): string {
  return (
    text
      .replace(/[\\`*[\]|~$]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&')
      .replace(/[<>&]/g, (character) => ENTITIES[character] ?? '')
      // GitHub and GitLab turn mentions and URLs into links even when escaped, so a zero-width space splits them.
      .replace(/[@#](?=\w)|:(?=\/\/)|\bwww(?=\.)/gi, '$&&#8203;')
  );
}

/** For text that starts a paragraph or a list's item, where it could also open a heading, a list or indented code. */
export function markdownBlock(text: string): string {
  return markdownText(text.trim()).replace(/^[#+=-]|(?<=^\d+)[.)](?= |$)/, '\\$&');
}

/** The fence is longer than any run of backticks in the lines, so that none of them can close it. */
export function fencedCode(language: string, lines: readonly string[]): string[] {
  const runs = lines.flatMap((line) => line.match(/`+/g) ?? []);
  const fence = '`'.repeat(runs.reduce((longest, run) => Math.max(longest, run.length), 2) + 1);
  return [fence + language, ...lines, fence];
}

import { toMermaid } from '../diagram';
import { printable } from '../diagram/printable';
import { fencedCode, markdownBlock, markdownText } from '../hot/markdown-text';
import type { Block, ReportDocument, Row } from './document';

/** The picture is a Mermaid chart, which GitHub and GitLab draw, and whose changes can be read in a diff. */
export function toMarkdown({ title, introduction, sections }: ReportDocument): string {
  const paragraphs = [
    `# ${markdownText(printable(title))}`,
    ...introduction.map(write),
    ...sections.flatMap(({ heading, blocks }) => [`## ${heading}`, ...blocks.map(write)]),
  ];
  return `${paragraphs.join('\n\n')}\n`;
}

function write(block: Block): string {
  switch (block.kind) {
    case 'paragraph':
      return markdownBlock(printable(block.text));
    case 'list':
      return block.items.map((item) => `- ${markdownBlock(printable(item))}`).join('\n');
    case 'table':
      // Columns are not padded, so that one changed value changes one line.
      return [block.columns, block.columns.map(() => '---'), ...block.rows].map(writeRow).join('\n');
    case 'picture':
      return fencedCode('mermaid', toMermaid(block.content).trimEnd().split('\n')).join('\n');
  }
}

function writeRow(row: Row): string {
  const cells = row.map((cell) =>
    [cell]
      .flat()
      .map((line) => markdownText(printable(line)))
      .join('<br>'),
  );
  return `| ${cells.join(' | ')} |`;
}

import { PALETTES, pictureOf, toSvg } from '../diagram';
import { element, lines, type Markup } from '../diagram/xml';
import type { Block, ReportDocument, Row } from './document';

const { light } = PALETTES;

const STYLE = `
body { max-width: 1200px; margin: 32px auto; padding: 0 24px; color: ${light.text}; font: 15px/1.5 system-ui, sans-serif; }
h1, p, li, td { overflow-wrap: break-word; }
h2 { margin-top: 36px; break-after: avoid; }
nav a { margin-right: 12px; color: inherit; white-space: nowrap; }
figure { margin: 16px 0; overflow-x: auto; }
svg { max-width: 100%; height: auto; border-radius: 8px; }
table { border-collapse: collapse; font-size: 14px; }
tr { break-inside: avoid; }
th, td { padding: 5px 12px; border: 1px solid ${light.line}; text-align: left; vertical-align: top; }
th { background: ${light['surface-sunken']}; }
`;

const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

/** One file with no script, which fetches nothing. */
export async function toHtml({ title, introduction, sections }: ReportDocument): Promise<string> {
  const idOf = (heading: string): string => heading.toLowerCase().replaceAll(' ', '-');
  const head = lines([
    element('meta', { charset: 'utf-8' }),
    element('meta', { 'http-equiv': 'Content-Security-Policy', content: POLICY }),
    element('meta', { name: 'viewport', content: 'width=device-width' }),
    element('title', {}, title),
    element('style', {}, { xml: STYLE }),
  ]);
  const body = [
    element('h1', {}, title),
    ...(await Promise.all(introduction.map(write))),
    element(
      'nav',
      {},
      lines(sections.map(({ heading }) => element('a', { href: `#${idOf(heading)}` }, heading))),
    ),
  ];
  for (const { heading, blocks } of sections)
    body.push(element('h2', { id: idOf(heading) }, heading), ...(await Promise.all(blocks.map(write))));
  const html = element(
    'html',
    { lang: 'en' },
    lines([element('head', {}, head), element('body', {}, lines(body))]),
  );
  return `<!doctype html>\n${html.xml}\n`;
}

async function write(block: Block): Promise<Markup> {
  switch (block.kind) {
    case 'paragraph':
      return element('p', {}, block.text);
    case 'list':
      return element('ul', {}, lines(block.items.map((item) => element('li', {}, item))));
    case 'table': {
      const rows = [writeRow('th', block.columns), ...block.rows.map((row) => writeRow('td', row))];
      return element('figure', {}, element('table', {}, lines(rows)));
    }
    case 'picture':
      return element('figure', {}, { xml: toSvg(await pictureOf(block.content), { title: 'Topology' }) });
  }
}

function writeRow(tag: 'th' | 'td', row: Row): Markup {
  const cells = row.map((cell) => [cell].flat().map((line, index) => [index > 0 && element('br', {}), line]));
  // An element without content closes itself, which HTML does not allow for a cell.
  return element(
    'tr',
    {},
    cells.map((content) => element(tag, {}, content, ' ')),
  );
}

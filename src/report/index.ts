/** A whole stack as one document for a design review, for both the page and `hotplate report`. */
import { VIEWS } from '../diagram';
import { buildGraph } from '../hot/graph';
import { asReadByClient, read } from '../hot/model';
import { networkOf } from '../hot/network';
import { type Launch, Stack } from '../hot/stack';
import { at, type Document } from '../hot/syntax';
import { buildTopology } from '../hot/topology';
import { joined } from '../hot/words';
import { networksSection, serversSection, totalsSection } from './built';
import { type Block, list, paragraph, type ReportDocument } from './document';
import { toHtml } from './html';
import { orderSection, parametersSection } from './launch';
import { toMarkdown } from './markdown';
import { problemsSection } from './problems';
import { trafficSections } from './traffic';

const WRITERS = { markdown: toMarkdown, html: toHtml };

export type ReportFormat = keyof typeof WRITERS;
export const REPORT_FORMATS = Object.keys(WRITERS) as readonly ReportFormat[];

/** The same files and values always give the same text. Undefined if `text` is no template. */
export async function writeReport(
  text: string,
  launch: Launch,
  format: ReportFormat,
): Promise<string | undefined> {
  const reading = asReadByClient(read(text));
  if (reading.status !== 'template') return undefined;
  // What has expired, and what a cloud has, change from day to day.
  const stack = Stack.root(reading.template, { ...launch, today: undefined, cloud: undefined });
  return WRITERS[format](reportOn(stack, reading.document));
}

function reportOn(stack: Stack, document: Document): ReportDocument {
  const model = networkOf(stack);
  const { path } = stack.nesting;
  const content = VIEWS.topology.content(
    { file: path, graph: buildGraph(stack), topology: (layer) => buildTopology(stack, buildGraph, layer) },
    {},
  );
  return {
    title: path || 'Stack',
    introduction: [
      ...descriptionOf(stack),
      ...list('These parts could not be looked into, so the stack may build more than is shown:', [
        ...new Set(model.gaps.map(({ text }) => text)),
      ]),
    ],
    sections: [
      { heading: 'Topology', blocks: [{ kind: 'picture', content }] },
      serversSection(model),
      networksSection(model),
      ...trafficSections(model),
      parametersSection(stack),
      orderSection(stack),
      totalsSection(stack),
      problemsSection(stack, document),
    ],
  };
}

function descriptionOf({ template, tree, secrets }: Stack): Block[] {
  const description = secrets.isAt(['description']) ? undefined : at(template.data, 'description');
  const paragraphs = typeof description === 'string' ? description.split(/\n\s*\n/) : [];
  const { environments = [] } = tree.launch;
  return [
    ...paragraphs.map((text) => text.replace(/\s+/g, ' ').trim()).filter(Boolean),
    `This describes the stack as it is launched with ${joined(environments) || 'no environment'}.`,
  ].map(paragraph);
}

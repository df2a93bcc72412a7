import { basename } from 'node:path';
import { type Command, Option } from 'commander';
import { type DiagramTheme, pictureOf, toMermaid, toSvg, VIEW_NAMES, VIEWS } from '../../diagram';
import { buildGraph } from '../../hot/graph';
import { NO_FILES, read } from '../../hot/model';
import { expand, hasHeatitDirectives } from '../../hot/preprocess';
import { type Launch, Stack } from '../../hot/stack';
import { buildTopology, defaultView, type View } from '../../hot/topology';
import { failOnErrors } from '../fail-on-errors';
import { readInput, STDIN } from '../input';
import { type LaunchOptions, launcher, withLaunchOptions } from '../launch';
import { print } from '../output';
import { warnOfOverridden } from '../overridden';
import { expectInProject } from '../project-boundary';
import { savedLayoutOf } from '../saved-layout';

interface GraphOptions extends LaunchOptions {
  readonly view?: View;
  readonly format: 'svg' | 'mermaid';
  readonly theme: DiagramTheme;
  readonly tidy?: boolean;
  readonly traffic: boolean;
}

export function registerGraph(program: Command): void {
  withLaunchOptions(program.command('graph'))
    .description('print the diagram of a template, as the designer draws it')
    .argument('<file>', 'a template, or - for standard input')
    .addOption(
      new Option(
        '--view <view>',
        'what to draw; by default, as it was left, or topology for a large stack',
      ).choices(VIEW_NAMES),
    )
    .addOption(new Option('--format <format>', 'how to print it').choices(['svg', 'mermaid']).default('svg'))
    .addOption(
      new Option('--theme <theme>', 'the colours of an SVG').choices(['light', 'dark']).default('light'),
    )
    .option('--no-traffic', 'leave out the arrows of the Topology view that show who can reach what')
    .option('--tidy', 'lay it out afresh, whatever .hotplate.json says')
    .action(graphFile);
}

async function graphFile(file: string, options: GraphOptions): Promise<void> {
  const input = await readInput(file);
  const launch = (await launcher(options))(file);
  expectInProject(launch);
  warnOfOverridden(input, launch);
  const stack = stackOf(input.text, launch);
  if (stack) print(await diagramOf(stack, file, basename(input.name), options));
  failOnErrors(input, launch);
}

/** Undefined if the text is no template. */
function stackOf(source: string, launch: Launch): Stack | undefined {
  const { path = '', readFile = NO_FILES, isOutside } = launch;
  const reading = read(
    hasHeatitDirectives(source) ? expand(source, { path, readFile, isOutside }).text : source,
  );
  return reading.status === 'template' ? Stack.root(reading.template, launch) : undefined;
}

async function diagramOf(
  stack: Stack,
  file: string,
  title: string,
  { view, format, theme, tidy, traffic }: GraphOptions,
): Promise<string> {
  const saved = tidy || file === STDIN ? undefined : savedLayoutOf(file);
  const graph = buildGraph(stack);
  // Scripts rely on the command's default, which goes by the size of the template alone.
  const shown = view ?? saved?.view ?? defaultView(graph, () => false);
  const content = VIEWS[shown].content(
    { file: stack.nesting.path, graph, topology: (layer) => buildTopology(stack, buildGraph, layer) },
    traffic ? {} : undefined,
  );
  return format === 'svg'
    ? toSvg(await pictureOf(content, saved?.positions), { title, theme })
    : toMermaid(content);
}

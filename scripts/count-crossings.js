// Lays out every template under the given paths in both views, and prints how cluttered the pictures are.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'vite';

const WORST_LISTED = 12;

const paths = process.argv.slice(2);
if (paths.length === 0) {
  console.error('Usage: npm run crossings -- FILE_OR_FOLDER...');
  process.exit(2);
}

const vite = await createServer({
  configFile: false,
  logLevel: 'error',
  server: { ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
const { analyse, topStack } = await vite.ssrLoadModule('/src/hot/analyse.ts');
const { buildTopology } = await vite.ssrLoadModule('/src/hot/topology/index.ts');
const layout = await vite.ssrLoadModule('/src/layout/index.ts');
const { boxesOver, crossingsOf } = layout;
const dot = await layout.loadDot();

const clutter = (routes, boxes) => ({
  wires: routes.length,
  crossings: crossingsOf(routes),
  'under cards': routes.filter((points) => boxesOver(points, boxes).length > 0).length,
});

/** Each view measures only the wires that show while nothing is selected. */
const VIEWS = {
  Resources({ graph }) {
    const positions = layout.tidy(graph, dot);
    const routes = layout.routeEdges(graph, positions);
    return clutter(
      graph.edges.filter(({ kind }) => kind !== 'implicit').map(({ id }) => routes[id]),
      graph.nodes.map((node) => layout.boxOf(node, positions[node.id])),
    );
  },
  Topology({ text }) {
    const topology = buildTopology(topStack(text, {}));
    const { scene } = layout.layOutTopology(topology, topology.graph);
    return clutter(
      Object.values(layout.routeWiring(layout.cablingOf(scene))),
      scene.zones.map(({ box }) => box),
    );
  },
};

const graphs = paths
  .flatMap((path) =>
    statSync(path).isDirectory()
      ? readdirSync(path, { recursive: true }).map((name) => join(path, name))
      : path,
  )
  .filter((path) => /\.(ya?ml|template|hot)$/.test(path) && statSync(path).isFile())
  .map((path) => ({ path, text: readFileSync(path, 'utf8') }))
  .map((file) => ({ ...file, ...analyse(file.text) }))
  .filter(({ status, graph }) => status === 'template' && graph.nodes.length > 0);

for (const [view, measure] of Object.entries(VIEWS)) {
  const rows = graphs.map((file) => ({ template: file.path.slice(-60), ...measure(file) }));
  const sum = (column) => rows.reduce((total, row) => total + row[column], 0);
  const clean = rows.filter(({ crossings }) => crossings === 0).length;
  console.log(`${view}: ${clean} of ${rows.length} templates have no crossing`);
  console.table([
    { template: 'all', wires: sum('wires'), crossings: sum('crossings'), 'under cards': sum('under cards') },
    ...rows
      .filter(({ crossings }) => crossings > 0)
      .sort((a, b) => b.crossings - a.crossings)
      .slice(0, WORST_LISTED),
  ]);
}
await vite.close();

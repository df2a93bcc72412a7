import { buildGraph, type Graph } from '../graph';
import { groupBy } from '../model';
import { networkOf, WHILE_TYPING } from '../network';
import type { Stack } from '../stack';
import { CardDrafts } from './card-drafts';
import { addDeviceCards } from './device-cards';
import { EdgeIndex } from './edge-index';
import { LikeMembers } from './like-members';
import { NetworkBoxes } from './networks';
import { placeOtherResources } from './other-resources';
import type { StackScope } from './scopes';
import { StackGraph } from './stack-graph';
import type { Topology } from './topology';
import { type TrafficRequest, withTraffic } from './traffic-layer';
import { gatherZones } from './zones';

/** Works out the picture of a whole stack. `graphOf` gives the graph of each template that is drawn. */
export function buildTopology(
  top: Stack,
  graphOf: (stack: Stack) => Graph = buildGraph,
  traffic?: TrafficRequest,
): Topology {
  const model = networkOf(top, WHILE_TYPING);
  const members = new LikeMembers(model);
  const graph = new StackGraph(top, model, members, graphOf);
  const edges = new EdgeIndex(graph.nodes, graph.edges);
  const drafts = new CardDrafts(model, members, graph, edges, new NetworkBoxes(model, graph, edges));
  addDeviceCards(drafts);
  placeOtherResources(drafts);

  const nodes = [...graph.nodes.values()];
  const limits = model.gaps.filter(({ cause }) => cause === 'too-deep' || cause === 'too-large');
  const content = gatherZones(drafts);
  return {
    ...(traffic ? withTraffic(content, drafts, traffic) : content),
    graph: { nodes, edges: graph.edges },
    scopes: withUsesOfFiles(graph.scopes),
    aliases: Object.fromEntries(graph.aliases),
    omissions: [...new Set(limits.map(({ text }) => text))],
  };
}

/** Each scope has counted only its own like members so far. */
function withUsesOfFiles(scopes: readonly StackScope[]): StackScope[] {
  const totals = new Map<string, number>();
  for (const [file, some] of groupBy(scopes, (scope) => scope.file))
    totals.set(
      file,
      some.reduce((sum, { uses }) => sum + (uses ?? Number.NaN), 0),
    );
  return scopes.map((scope) => ({ ...scope, uses: totals.get(scope.file) || undefined }));
}

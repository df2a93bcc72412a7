import { buildGraph, type Graph, isResource } from '../graph';
import { groupBy } from '../model';
import { type NetworkModel, networkOf } from '../network';
import type { Stack } from '../stack';
import { CardDrafts } from './card-drafts';
import { MAX_RESOURCE_CARDS } from './default-view';
import { addDeviceCards } from './device-cards';
import { EdgeIndex } from './edge-index';
import { LikeMembers } from './like-members';
import { NetworkBoxes } from './networks';
import { placeOtherResources } from './other-resources';
import type { StackScope } from './scopes';
import { StackGraph } from './stack-graph';
import type { Topology } from './topology';
import { gatherZones } from './zones';

/** A larger group is seen through one typical member, so differences between its members do not show. */
const MAX_LISTED_MEMBERS = 50;

export interface TopTemplate {
  readonly file: string;
  readonly graph: Graph;
  /** Undefined if the text is so damaged that the graph is only an outline. */
  readonly stack: Stack | undefined;
}

/** Works out the picture of a whole stack. `graphOf` gives the graph of each nested template that is drawn. */
export function buildTopology(top: TopTemplate, graphOf: (stack: Stack) => Graph = buildGraph): Topology {
  const model = top.stack ? networkOf(top.stack, { maxListedMembers: MAX_LISTED_MEMBERS }) : emptyModel();
  const members = new LikeMembers(model);
  const graph = new StackGraph(top, model, members, graphOf);
  const edges = new EdgeIndex(graph.nodes, graph.edges);
  const drafts = new CardDrafts(model, members, graph, edges, new NetworkBoxes(model, graph, edges));
  addDeviceCards(drafts);
  placeOtherResources(drafts);

  const nodes = [...graph.nodes.values()];
  const hasOneShelf = graph.scopes.length > 1 && nodes.filter(isResource).length > MAX_RESOURCE_CARDS;
  const limits = model.gaps.filter(({ cause }) => cause === 'too-deep' || cause === 'too-large');
  return {
    ...gatherZones(drafts, hasOneShelf),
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
    totals.set(file, some.reduce((sum, { uses }) => sum + (uses ?? Number.NaN), 0));
  return scopes.map((scope) => ({ ...scope, uses: totals.get(scope.file) || undefined }));
}

function emptyModel(): NetworkModel {
  const none = new Map<string, never>();
  return {
    resources: none, servers: none, serverGroups: none, networks: none, subnets: none, ports: none, trunks: none, routers: none, floatingIps: none, securityGroups: none, volumes: none, loadBalancers: none, listeners: none, pools: none, poolMembers: none, monitors: none, configs: none, deployments: none, gaps: [],
  };
}

/** The order of creation, in the ids of the canvas. */
import { groupBy } from '../hot/model';
import { networkOf, WHILE_TYPING } from '../hot/network';
import { creationOrder, type ResourceInstance, type Stack, wavesByPath } from '../hot/stack';
import type { NodeFinder } from './node-finder';

export interface Wave {
  /** The paths of its resources. */
  readonly names: readonly string[];
  readonly nodes: readonly string[];
}

export interface ServerDeployments {
  readonly server: string;
  /** The nodes that the server is drawn as. */
  readonly nodes: readonly string[];
  /** In order. Waves count from 1. */
  readonly steps: readonly { readonly wave: number; readonly names: readonly string[] }[];
}

export interface DrawnOrder {
  readonly waves: readonly Wave[];
  /** The paths of the resources that are in a cycle, or wait for one. */
  readonly stuck: readonly string[];
  readonly deployments: readonly ServerDeployments[];
}

const pathOf = ({ path }: ResourceInstance): string => path.join('/');

export function drawnOrder(top: Stack, finder: NodeFinder): DrawnOrder {
  const { waves, stuck } = creationOrder(top);
  return {
    waves: waves.map((wave) => ({
      names: wave.map(pathOf),
      nodes: [...new Set(wave.flatMap((resource) => finder.nodesOf(resource)))],
    })),
    stuck: stuck.map(pathOf),
    deployments: deploymentsOnServers(top, finder),
  };
}

function deploymentsOnServers(top: Stack, finder: NodeFinder): ServerDeployments[] {
  const { servers, deployments } = networkOf(top, WHILE_TYPING);
  const waves = wavesByPath(top);
  return [...groupBy(servers.values(), ({ typicalKey }) => typicalKey)].flatMap(([server, alike]) => {
    const all = alike.flatMap((each) => each.deployments.flatMap((key) => deployments.get(key) ?? []));
    const found = [...groupBy(all, ({ typicalKey }) => typicalKey)]
      .flatMap(([key, [first]]) => {
        const wave = waves.get(key);
        return wave && first ? { wave, name: String(first.source.path[1]) } : [];
      })
      .sort((a, b) => a.wave - b.wave);
    const resource = alike[0]?.isOutside ? undefined : top.find(alike[0]?.source.resource ?? []);
    if (!resource || found.length === 0) return [];
    const steps = Array.from(
      groupBy(found, ({ wave }) => wave),
      ([wave, together]) => ({ wave, names: together.map(({ name }) => name) }),
    );
    return { server, nodes: finder.nodesOf(resource), steps };
  });
}

import { deepEqual } from 'fast-equals';
import {
  foldTopology,
  type Graph,
  type GraphNode,
  type Lens,
  narrow,
  type Topology,
  type TopologyCard,
  withCarried,
} from '../../hot/graph';
import { oncePer } from '../../hot/model';
import {
  cablingOf,
  headingSize,
  layOutTopology,
  type Positions,
  Rerouter,
  routeCables,
  rowBox,
  subnetCaption,
  type TopologyLayout,
  type TopologyScene,
  topologyKey,
  type WireRoutes,
} from '../../layout';
import { captionOf, type KeyOf, quoted, shaped } from '../mermaid';
import { drawZone, footnote } from '../topology';
import { TypingRun } from './typing-run';
import type { Anchor, Frame, Frames, GraphChange, LiveLayout, ViewDefinition, ViewLayout } from './view';

export const topologyView: ViewDefinition<'topology'> = {
  label: 'Topology',
  description: 'Servers with what belongs to them, by network',
  hasFilter: true,
  placesFreely: false,
  positionKey: topologyKey,
  async layOut(graph, known) {
    const layout = layOutTopology(graph, known);
    return withRoutes(layout, routeCables(layout.scene));
  },
  createLiveLayout: () => new LiveTopologyLayout(),
  frames: ({ scene }) => framesOfScene(scene),
  svg: ({ scene }, palette) => ({
    figures: new Map(
      scene.zones.map((zone) => [zone.id, { box: zone.box, content: drawZone(zone, palette) }]),
    ),
    edges: scene.cables.map((cable) => ({
      ...cable,
      kind: 'attachment',
      active: cable.edge?.active ?? true,
    })),
    footnote: (bounds) => footnote(scene, bounds, palette),
  }),
  mermaid(graph, filter) {
    const topology = narrow(foldTopology(graph), graph, filter);
    return {
      nodes: topology.zones.flatMap(({ cards }) => cards.map(({ node }) => node)),
      statements: (keyOf) => topologyStatements(topology, keyOf),
    };
  },
};

interface LastLayout extends Pick<GraphChange, 'graph' | 'filter'> {
  readonly layout: TopologyLayout;
  readonly run: TypingRun | undefined;
}

class LiveTopologyLayout implements LiveLayout<'topology'> {
  private readonly cables = new Rerouter();
  private last: LastLayout | undefined;

  async update(change: GraphChange): Promise<ViewLayout<'topology'>> {
    const { graph, positions, filter, requested, renamed } = change;
    const last = change.continues ? this.last : undefined;
    // Since the last layout, the user has neither moved anything nor changed the filter.
    const isUntouched =
      last && deepEqual([last.layout.positions, last.filter], [requested.positions, requested.filter]);
    const run = isUntouched && change.typed ? (last.run ?? new TypingRun(last.layout)) : undefined;
    for (const [from, to] of renamed) run?.rename(from, to, filter);
    const layOut = (): TopologyLayout => {
      const from = last && run?.restore({ positions, homes: last.layout.homes });
      return layOutTopology(graph, from?.positions ?? positions, filter, (from ?? last?.layout)?.homes);
    };
    const layout = isUntouched && last.graph === graph ? last.layout : layOut();
    this.last = { graph, filter, layout, run };
    return withRoutes(layout, this.cables.route(cablingOf(layout.scene)));
  }

  async tidy(graph: Graph, filter: Lens): Promise<Positions> {
    return layOutTopology(graph, {}, filter).positions;
  }
}

function withRoutes({ scene, positions }: TopologyLayout, routes: WireRoutes): ViewLayout<'topology'> {
  return { scene, positions, routes, hiddenCount: scene.concealed };
}

const framesOfScene = oncePer(({ zones }: TopologyScene): Frames => {
  const frames = new Map<string, Frame>();
  const anchors = new Map<string, Anchor>();
  const add = (frame: Frame): Frame => {
    frames.set(frame.id, frame);
    return frame;
  };
  const anchor = (node: GraphNode, place: Anchor): void => {
    for (const { id } of withCarried(node)) anchors.set(id, place);
  };

  for (const zone of zones) {
    const outer = zone.sort === 'router' ? undefined : zone.id;
    if (outer !== undefined) {
      const box = { ...zone.box, ...headingSize(zone) };
      const frame = add({ id: zone.id, name: zone.title, key: zone.key, box: zone.box, heading: box });
      if (zone.network) anchor(zone.network, { frame, box });
      for (const id of zone.collapsed ?? []) anchors.set(id, { frame, box, isConcealed: true });
    }
    for (const card of zone.cards) {
      const frame = add({
        id: card.node.id,
        name: card.node.name,
        key: card.key,
        box: card.box,
        zone: outer,
      });
      anchor(card.node, { frame, box: card.box });
      card.rows.forEach(({ node, edge }, index) => {
        if (edge === undefined) anchor(node, { frame, box: rowBox(card, card.box, index) });
      });
    }
  }
  return { frames, anchors };
});

function topologyStatements({ zones, cables }: Topology, keyOf: KeyOf): string[] {
  const card = ({ node, rows }: TopologyCard): string => {
    const facts = rows.map(({ node, note }) => [node.name, note].filter(Boolean).join(' · '));
    return keyOf(node.id) + shaped('card', [...captionOf(node), ...facts]);
  };
  const boxes = zones.flatMap(({ id, sort, title, summary, network, cards }) => {
    if (sort === 'router') return cards.map(card);
    const subnets = network?.subnets.map(subnetCaption) ?? [];
    if (cards.length === 0) return keyOf(id) + shaped('bar', [title, summary, ...subnets]);
    // Mermaid leaves room for one line of title only.
    const opening = `subgraph ${keyOf(id)}[${quoted([title])}]`;
    const bar = subnets.length > 0 ? [keyOf(`subnets of ${id}`) + shaped('bar', subnets)] : [];
    return [opening, ...[...bar, ...cards.map(card)].map((statement) => `  ${statement}`), 'end'];
  });
  const outside = new Set(zones.flatMap(({ id, sort }) => (sort === 'external' ? id : [])));
  const links = cables.map(({ from, to }) =>
    (outside.has(to) ? [from, to] : [to, from]).map(keyOf).join(' === '),
  );
  return [...boxes, ...links];
}

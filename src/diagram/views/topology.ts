import { deepEqual } from 'fast-equals';
import {
  cardSubtitle,
  type TopologyCard,
  type TopologyContent,
  type TopologyFilter,
  withinText,
} from '../../hot/topology';
import {
  cablingOf,
  layOutTopology,
  linkingOf,
  type Positions,
  placeLabels,
  Rerouter,
  type TopologyLayout,
  topologyKey,
} from '../../layout';
import { type KeyOf, quoted, shaped } from '../mermaid';
import { drawLink, drawZone, footnote } from '../topology';
import { framesOfScene } from './topology-frames';
import { TypingRun } from './typing-run';
import type { ContentChange, LiveLayout, ViewContent, ViewDefinition, ViewLayout } from './view';

export const topologyView: ViewDefinition<'topology'> = {
  label: 'Topology',
  description: 'What the whole stack builds, by network',
  drawsWholeStack: true,
  hasFilter: true,
  placesFreely: false,
  positionKey: topologyKey,
  content({ topology }, traffic) {
    const { zones, cables, links, ...graph } = topology(traffic);
    return { ...graph, view: 'topology', scene: { zones, cables, links } };
  },
  layOut: async ({ scene, graph }, known) =>
    new LiveTopologyLayout().withRoutes(layOutTopology(scene, graph, known)),
  createLiveLayout: () => new LiveTopologyLayout(),
  frames: ({ scene }) => framesOfScene(scene),
  svg: ({ scene, routes, ...diagram }, palette) => ({
    figures: new Map(
      scene.zones.map((zone) => [zone.id, { box: zone.box, content: drawZone(zone, palette) }]),
    ),
    edges: scene.cables.map((cable) => ({
      ...cable,
      kind: 'attachment',
      active: cable.edge?.active ?? true,
    })),
    overlay: scene.links.map((link) => drawLink(link, routes, palette)),
    footnote: (bounds) => footnote(diagram, bounds, palette),
  }),
  mermaid: ({ scene }) => ({
    nodes: scene.zones.flatMap(({ cards }) => cards.map(({ node }) => node)),
    statements: (keyOf) => topologyStatements(scene, keyOf),
  }),
};

interface LastLayout extends Pick<ContentChange<'topology'>, 'content' | 'filter'> {
  readonly layout: TopologyLayout;
  readonly run: TypingRun | undefined;
}

class LiveTopologyLayout implements LiveLayout<'topology'> {
  private readonly cables = new Rerouter();
  private readonly links = new Rerouter();
  private last: LastLayout | undefined;

  async update(change: ContentChange<'topology'>): Promise<ViewLayout<'topology'>> {
    const { content, positions, filter, requested, renamed } = change;
    const last = change.continues ? this.last : undefined;
    // Since the last layout, the user has neither moved anything nor changed the filter.
    const isUntouched =
      last && deepEqual([last.layout.positions, last.filter], [requested.positions, requested.filter]);
    const run = isUntouched && change.typed ? (last.run ?? new TypingRun(last.layout)) : undefined;
    for (const [from, to] of renamed) run?.rename(from, to, filter);
    const layOut = (): TopologyLayout => {
      // Other environments may build quite another stack. Its picture starts afresh, unless the user has arranged it.
      if (change.hasNewEnvironments && isUntouched && isAsTidied(last)) {
        const tidied = layOutTopology(content.scene, content.graph, {}, filter);
        return { ...tidied, positions: { ...positions, ...tidied.positions } };
      }
      const from = last && run?.restore({ positions, homes: last.layout.homes });
      const homes = (from ?? last?.layout)?.homes;
      return layOutTopology(content.scene, content.graph, from?.positions ?? positions, filter, homes);
    };
    const layout = isUntouched && last.content === content ? last.layout : layOut();
    this.last = { content, filter, layout, run };
    return this.withRoutes(layout);
  }

  async tidy({ scene, graph }: ViewContent<'topology'>, filter: TopologyFilter): Promise<Positions> {
    return layOutTopology(scene, graph, {}, filter).positions;
  }

  withRoutes({ scene, positions, hiddenCount }: TopologyLayout): ViewLayout<'topology'> {
    const links = this.links.route(linkingOf(scene));
    const routes = { ...this.cables.route(cablingOf(scene)), ...links, ...placeLabels(scene, links) };
    return { scene, positions, routes, hiddenCount };
  }
}

function isAsTidied({ content, filter, layout }: LastLayout): boolean {
  return deepEqual(layOutTopology(content.scene, content.graph, {}, filter).scene, layout.scene);
}

function topologyStatements({ zones, cables, links }: TopologyContent, keyOf: KeyOf): string[] {
  const statementOf = (card: TopologyCard): string => {
    const heading = card.count === undefined ? card.title : `${card.title} ×${card.count}`;
    const facts = card.rows.map(({ label, note }) => [label, note].filter(Boolean).join(' · '));
    return (
      keyOf(card.node.id) +
      shaped('card', [
        heading,
        cardSubtitle(card),
        ...facts,
        ...(card.openWithin ? [withinText(card.openWithin)] : []),
      ])
    );
  };
  const boxes = zones.flatMap(({ id, kind, title, summary, ranges, cards }) => {
    if (kind === 'router') return cards.map(statementOf);
    if (cards.length === 0) return keyOf(id) + shaped('bar', [title, summary, ...ranges]);
    // Mermaid leaves room for one line of title only.
    const opening = `subgraph ${keyOf(id)}[${quoted([title])}]`;
    const bar = ranges.length > 0 ? [keyOf(`subnets of ${id}`) + shaped('bar', ranges)] : [];
    return [opening, ...[...bar, ...cards.map(statementOf)].map((statement) => `  ${statement}`), 'end'];
  });
  const outside = new Set(zones.flatMap(({ id, kind }) => (kind === 'external' ? id : [])));
  return [
    ...boxes,
    ...cables.map(({ from, to }) => (outside.has(to) ? [from, to] : [to, from]).map(keyOf).join(' === ')),
    ...links.map(({ from, to, label }) => `${keyOf(from)} -->|${quoted([label])}| ${keyOf(to)}`),
  ];
}

/** The Traffic layer: what the internet can reach and what passes between the cards, as a list and as arrows. */
import { groupBy } from '../model';
import { knownValue, type NetworkModel, networkInCloud, type Source, WHILE_TYPING } from '../network';
import {
  type Device,
  type Exposure,
  exposuresIn,
  type Flow,
  flowsAmong,
  hasPorts,
  isFromAnywhere,
  labelOf,
  type Permit,
  type PortRange,
  portsText,
  ruleText,
  shortPortsText,
  sourceText,
  type Tier,
  tiersIn,
} from '../traffic';
import { abridged } from '../words';
import type { CardDrafts } from './card-drafts';
import type { CardLink, TopologyCard, TopologyContent } from './topology';

export interface TrafficRequest {
  /** The id of the selected card. On a busy stack, only its flows are worked out. */
  readonly focus?: string | undefined;
}

/** What lets some traffic through. */
export interface TrafficCause {
  readonly text: string;
  readonly source: Source;
  /** It is a written ingress rule, which deleting the arrow removes. */
  readonly isRemovable: boolean;
}

/** All that passes from one card, or from the internet, to another. */
export interface AllowedTraffic {
  /** Its arrow has the same id, if it has one. */
  readonly id: string;
  /**
   * - `exposed`: from the internet.
   * - `flow`: by rules that single out the source.
   * - `within`: between the members of a group, or of a security group.
   * - `anyone`: by rules that are for any source.
   */
  readonly kind: 'exposed' | 'flow' | 'within' | 'anyone';
  readonly from: string;
  readonly to: string;
  readonly ports: string;
  /** Why it may not pass after all. */
  readonly doubt: string | undefined;
  readonly causes: readonly TrafficCause[];
}

export interface TrafficLayer {
  readonly entries: readonly AllowedTraffic[];
  /** The stack has too many cards to show all the flows between them at once. */
  readonly isBusy: boolean;
  /** A sentence for each part of the stack that could not be looked into. */
  readonly gaps: readonly string[];
}

/** More servers and balancers than this, or more arrows, cannot be followed at a glance. */
const MAX_CALM_TIERS = 30;
const MAX_ARROWS = 16;

/** Returns the content with arrows for traffic in place of its other links. */
export function withTraffic(
  content: TopologyContent,
  drafts: CardDrafts,
  { focus }: TrafficRequest,
): TopologyContent & { readonly traffic: TrafficLayer } {
  const { graph } = drafts;
  const model = networkInCloud(graph.top, WHILE_TYPING);
  const cards = new Map(content.zones.flatMap((zone) => zone.cards.map((card) => [card.node.id, card])));
  const cardOf = ({ key }: Device): TopologyCard | undefined => cards.get(graph.nodeOf(key)?.id ?? '');
  const tiers = tiersIn(model);
  const isLarge = tiers.length > MAX_CALM_TIERS;
  const flows = isLarge
    ? flowsAround(
        model,
        tiers.filter(({ devices: [first] }) => cardOf(first)?.node.id === focus),
      )
    : flowsAmong(model, tiers);
  const drawn = [...exposedEntries(model, drafts, cardOf), ...innerEntries(model, flows, cardOf)];

  const isFocused = ({ from, to }: CardLink): boolean => from === focus || to === focus;
  const calmed = (kind: AllowedTraffic['kind']): [CardLink[], boolean] => {
    const links = drawn.flatMap(({ entry, link }) => (entry.kind === kind && link) || []);
    return links.length > MAX_ARROWS
      ? [links.filter(isFocused).slice(0, 2 * MAX_ARROWS), true]
      : [links, false];
  };
  const [[outer], [inner, isCrowded]] = [calmed('exposed'), calmed('flow')];
  const marks = new Map(drawn.flatMap(({ marked, label }) => marked.map((id) => [id, label])));
  return {
    ...content,
    zones: content.zones.map((zone) => ({
      ...zone,
      cards: zone.cards.map((card) =>
        marks.has(card.node.id) ? { ...card, openWithin: marks.get(card.node.id) } : card,
      ),
    })),
    links: [...outer, ...inner],
    traffic: {
      entries: drawn.map(({ entry }) => entry),
      isBusy: isLarge || isCrowded,
      gaps: model.gaps.map(({ text }) => text),
    },
  };
}

function flowsAround(model: NetworkModel, focused: readonly Tier[]): Flow[] {
  const tiers = tiersIn(model);
  return [
    ...flowsAmong(model, focused, tiers),
    ...flowsAmong(
      model,
      tiers.filter((tier) => !focused.includes(tier)),
      focused,
    ),
  ];
}

interface DrawnEntry {
  readonly entry: AllowedTraffic;
  readonly link?: CardLink | undefined;
  readonly label: string;
  /** The cards that get a mark in place of arrows. */
  readonly marked: readonly string[];
}

type CardOf = (device: Device) => TopologyCard | undefined;

const MAX_LABELLED = 3;

function listOf(
  items: readonly { readonly ports: PortRange }[],
  textOf: (ports: PortRange) => string,
  most = Infinity,
): string {
  // Protocols without ports, such as ICMP, come last, since a short label has room for few.
  const rankOf = ({ protocol, min }: PortRange): number =>
    protocol === null || hasPorts(protocol) ? (min ?? 0) : 1e6;
  const sorted = items.toSorted((a, b) => rankOf(a.ports) - rankOf(b.ports));
  const texts = [...new Set(sorted.map(({ ports }) => textOf(ports)))];
  return texts.length > most
    ? `${texts.slice(0, most - 1).join(', ')} +${texts.length - most + 1}`
    : texts.join(', ');
}

function causesOf(model: NetworkModel, permits: readonly Permit[]): TrafficCause[] {
  const causes = permits.map(({ group, rule, listener, ports, source, doubt }): TrafficCause => {
    const owner = group && (group.isOutside ? labelOf(group) : group.typicalKey);
    const other = listener
      ? `${listener.typicalKey} listens on ${portsText(ports)}`
      : doubt === undefined
        ? 'Port security is off'
        : `${owner ?? 'Its groups'}: ${doubt}`;
    // A rule that the cloud has for an existing group is written in no file.
    const isWritten = rule !== undefined && !rule.isDefault && (rule.key !== undefined || !group?.isOutside);
    const isRemovable = isWritten && knownValue(rule.direction) === 'ingress';
    return { text: rule ? `${owner}: ${ruleText(model, rule)}` : other, source, isRemovable };
  });
  return [...new Map(causes.map((cause) => [cause.text, cause])).values()];
}

/** What is open to every address matters most, so it is named, and the other ports are then only counted. */
function exposureLabel(exposures: readonly Exposure[]): string {
  const open = exposures.filter(isFromAnywhere);
  const named = open.length > 0 ? open : exposures;
  const distinctPorts = (some: readonly Exposure[]): number =>
    new Set(some.map(({ ports }) => shortPortsText(ports))).size;
  const [sources, others] = [
    [...new Set(named.map(sourceText))],
    distinctPorts(exposures) - distinctPorts(named),
  ];
  const where = sources.length === 1 ? sources[0] : open.length > 0 ? 'anywhere' : `${sources.length} ranges`;
  return `${listOf(named, shortPortsText, MAX_LABELLED)} from ${where}${others > 0 ? ` +${others}` : ''}`;
}

function exposedEntries(model: NetworkModel, { networks }: CardDrafts, cardOf: CardOf): DrawnEntry[] {
  const byCard = groupBy(exposuresIn(model), (each) => {
    const card = cardOf(each.device);
    return card && `${card.node.id} ${each.doubt === undefined}`;
  });
  return [...byCard.values()].flatMap((some): DrawnEntry[] => {
    const [first] = some;
    const card = first && cardOf(first.device);
    if (!first || !card) return [];
    const { doubt, entrance } = first;
    const id = `traffic ${doubt === undefined ? 'internet' : 'perhaps'} ${card.node.id}`;
    const bySource = [...groupBy(some, sourceText)];
    const ports = bySource.map(([from, alike]) => `${listOf(alike, portsText)} from ${from}`).join('; ');
    const label =
      doubt === undefined ? exposureLabel(some) : `${listOf(some, shortPortsText, MAX_LABELLED)}?`;
    const origin = entrance.isConjecture ? undefined : networks.ofKey(entrance.network)?.node.id;
    // A card gets one arrow from the internet. What is only perhaps open besides is left to the list.
    const hasSureArrow = doubt !== undefined && byCard.has(`${card.node.id} true`);
    const link =
      origin === undefined || hasSureArrow
        ? undefined
        : { id, from: origin, to: card.node.id, label, traffic: 'exposed' as const };
    const causes = causesOf(
      model,
      some.map(({ permit }) => permit),
    );
    return [
      {
        entry: { id, kind: 'exposed', from: 'internet', to: card.title, ports, doubt, causes },
        link,
        label,
        marked: [],
      },
    ];
  });
}

function innerEntries(model: NetworkModel, flows: readonly Flow[], cardOf: CardOf): DrawnEntry[] {
  const placed = flows.flatMap((flow) => {
    const [from, to] = [cardOf(flow.from.devices[0]), cardOf(flow.to.devices[0])];
    if (!from || !to) return [];
    const {
      audience,
      permits: [permit],
    } = flow;
    const kind: AllowedTraffic['kind'] =
      audience === 'anyone' ? 'anyone' : audience === 'own-group' || from === to ? 'within' : 'flow';
    const ends = {
      anyone: to.node.id,
      within: audience === 'own-group' ? permit?.group?.typicalKey : to.node.id,
      flow: `${from.node.id} ${to.node.id}`,
    };
    return { ...flow, sender: from, receiver: to, kind, id: `traffic ${kind} ${ends[kind]}` };
  });
  return [...groupBy(placed, ({ id }) => id)].flatMap(([id, some]) => {
    if (!some[0]) return [];
    const { kind, sender, receiver } = some[0];
    const sure = some.filter(({ isSure }) => isSure);
    const shown = sure.length > 0 ? sure : some;
    const label = listOf(shown, shortPortsText, MAX_LABELLED) + (sure.length > 0 ? '' : '?');
    const members = [...new Set(some.map((flow) => flow.receiver))];
    const to =
      kind === 'within'
        ? abridged(
            members.map(({ title }) => title),
            MAX_LABELLED,
          )
        : receiver.title;
    const entry: AllowedTraffic = {
      id,
      kind,
      from: kind === 'flow' ? sender.title : kind === 'within' ? to : 'any server',
      to,
      ports: listOf(shown, portsText),
      doubt:
        sure.length > 0
          ? undefined
          : (some.flatMap(({ permits }) => permits).find(({ doubt }) => doubt)?.doubt ??
            'the way between them is not known'),
      causes: causesOf(
        model,
        some.flatMap(({ permits }) => permits),
      ),
    };
    const link =
      kind === 'flow'
        ? { id, from: sender.node.id, to: receiver.node.id, label, traffic: 'flow' as const }
        : undefined;
    return { entry, link, label, marked: kind === 'within' ? members.map(({ node }) => node.id) : [] };
  });
}

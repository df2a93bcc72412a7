import type { AnalysisOptions } from '../../hot/analyse';
import {
  addBlock,
  addConnected,
  addResource,
  connections,
  type Endpoint,
  reconnections,
  tryIntent,
  type WirePlans,
} from '../../hot/edits';
import type { GraphNode } from '../../hot/graph';
import { type Block, KINDS, type Role } from '../../hot/kinds';
import { EditRefused, type Template } from '../../hot/model';
import type { Point } from '../../layout';
import { analysisOptions } from '../analysis/options';
import { notifyError } from '../notices';
import { getState, setState } from '../state';
import { applyEdit } from './edit';
import { drawnGraph, readActive, shownStack } from './source';

/** What is being dragged to a node: something new from the palette, a new wire, or the loose end of a wire. */
export type DragSource =
  | { readonly kind: 'type'; readonly type: string }
  | { readonly kind: 'block'; readonly block: Block }
  | DraggedWire;

export interface DraggedWire {
  readonly kind: 'wire';
  readonly from: GraphNode;
  /** The id of the edge whose other end has been pulled off. */
  readonly replaces?: string | undefined;
}

export interface MenuOption {
  readonly label: string;
  readonly detail?: string | undefined;
  readonly role?: Role | undefined;
  readonly run: () => void;
}

/** A small menu at a point of the screen. */
export interface PopupMenu {
  readonly at: Point;
  readonly title: string;
  readonly options: readonly MenuOption[];
}

interface CachedPlans {
  readonly source: DragSource;
  readonly options: AnalysisOptions;
  readonly offers: Map<GraphNode, WirePlans>;
}

const planCache = new WeakMap<Template, CachedPlans>();

/**
 * Returns the edits that a drop on a node could make. They are cached, since the glow, the label and the drop all
 * ask.
 */
export function dropPlansFor(source: DragSource, target: GraphNode): WirePlans {
  const reading = readActive();
  if (reading.status !== 'template') return { plans: [], reason: 'Fix the YAML first.' };
  const { template } = reading;
  const options = analysisOptions(getState());
  const last = planCache.get(template);
  const offers: CachedPlans['offers'] =
    last?.source === source && last.options === options ? last.offers : new Map();
  planCache.set(template, { source, options, offers });
  const offer = offers.get(target) ?? planDrop(template, source, target);
  offers.set(target, offer);
  return offer;
}

function planDrop(template: Template, source: DragSource, target: GraphNode): WirePlans {
  const end = endpointOf(target);
  if (!end) return { plans: [], reason: whyNoEnd(target) };

  if (source.kind === 'block') return { plans: [] };
  if (source.kind === 'type') return creation(template, source.type, end);
  const kept = endpointOf(source.from);
  if (!kept) return { plans: [], reason: whyNoEnd(source.from) };
  return source.replaces === undefined
    ? connections(template, kept, end, shownStack(template))
    : reconnections(template, source.replaces, kept, end, drawnGraph);
}

/** Lists the resources that could be created at the free end of a wire. */
export function creationsFor(from: GraphNode, at: Point | undefined): MenuOption[] {
  return KINDS.flatMap(({ types: [type], role, label }) => {
    const [plan] = type === undefined ? [] : dropPlansFor({ kind: 'type', type }, from).plans;
    return plan ? [{ label, role, detail: plan.label, run: () => void applyEdit(plan.intent, { at }) }] : [];
  });
}

/** Carries out a drop, on a node or on the empty canvas. */
export function drop(source: DragSource, target: GraphNode | undefined, at: Point, onScreen: Point): void {
  const { plans, reason } = target ? dropPlansFor(source, target) : { plans: [] };
  const [best, another] = plans;
  const choose = (title: string, options: readonly MenuOption[]): void =>
    setState({ shown: { choice: { at: onScreen, title, options } } });

  if (source.kind !== 'wire') {
    // A resource that is dropped on a node gets no position, so that the layout puts it near what it is wired to.
    if (best) applyEdit(best.intent);
    else add(source, at);
  } else if (another) {
    choose(
      `Connect ${source.from.name} and ${target?.name}`,
      plans.map(({ label, intent }) => ({ label, run: () => void applyEdit(intent) })),
    );
  } else if (best) {
    applyEdit(best.intent);
  } else if (reason) {
    notifyError(reason);
  } else if (source.replaces === undefined) {
    const options = creationsFor(source.from, at);
    if (options.length > 0) choose(`Add to ${source.from.name}`, options);
    else notifyError(`Nothing new can be wired to ${source.from.name} here. Drop the wire on a card.`);
  }
}

export function add(source: Exclude<DragSource, DraggedWire>, at: Point = getState().viewCentre): void {
  applyEdit(source.kind === 'type' ? addResource(source.type) : addBlock(source.block), { at });
}

function creation(template: Template, type: string, end: Endpoint): WirePlans {
  const intent = addConnected(type, end);
  const tried = tryIntent(template, intent);
  return tried instanceof EditRefused
    ? { plans: [], reason: tried.message }
    : { plans: [{ label: tried.label, intent, onlyOrders: false }] };
}

function endpointOf({ nature, name, role, value, copies }: GraphNode): Endpoint | undefined {
  if (copies) return undefined;
  if (nature === 'resource') return { resource: name };
  return value === undefined ? undefined : { role, value };
}

function whyNoEnd({ nature, name, copies }: GraphNode): string {
  if (copies) return `${name} stands for ${copies.length + 1} copies. Unfold them to wire one.`;
  return nature === 'stub'
    ? `${name} is not in this template.`
    : `${name} stands for several things, so a wire cannot name it.`;
}

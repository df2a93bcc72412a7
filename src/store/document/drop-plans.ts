/** Works out what a drop on a node of the canvas would write, and in which files. */

import { type AnalysisOptions, topStack } from '../../hot/analyse';
import {
  addConnected,
  connections,
  connectionsAcrossFiles,
  type Endpoint,
  type Intent,
  poolOffers,
  reconnections,
  type StackEnd,
  tryIntent,
  type WirePlan,
  type WirePlans,
} from '../../hot/edits';
import { type GraphNode, resourceName } from '../../hot/graph';
import type { Block } from '../../hot/kinds';
import { EditRefused, lastPer, type Template } from '../../hot/model';
import { networkOf, WHILE_TYPING } from '../../hot/network';
import { inContext, type Stack } from '../../hot/stack';
import { originOf, sharingNote } from '../../hot/topology';
import { analysisOptions } from '../analysis/options';
import { activeFile, getState, type Overlay } from '../state';
import { scopeWithId, shownScope } from '../view/scopes';
import { showsTraffic, trafficNameOf } from '../view/traffic';
import { drawnGraph, readActive, shownStack } from './source';

/** What is being dragged to a node: something new from the palette, a new wire, or the loose end of a wire. */
export type DragSource =
  | { readonly kind: 'type'; readonly type: string }
  | { readonly kind: 'block'; readonly block: Block }
  | DraggedWire;

export interface DraggedWire {
  readonly kind: 'wire';
  /** A node of the canvas. */
  readonly from: GraphNode;
  /** The canvas's id of the edge whose other end has been pulled off. */
  readonly replaces?: string | undefined;
}

export interface DropPlan extends WirePlan {
  /** The template that the intent is for. */
  readonly scope: string;
  /** What is written to other files, by path. */
  readonly others?: ReadonlyMap<string, Intent> | undefined;
  /** Says how many stacks the edit changes, if that is more than one. */
  readonly sharing: string | undefined;
  /** The dialog that asks for the rest. A plan that has one writes nothing itself. */
  readonly asks?: Overlay | undefined;
}

export interface DropPlans {
  /** The best comes first. */
  readonly plans: readonly DropPlan[];
  /** Why there is no plan. */
  readonly reason?: string | undefined;
}

const plansOf = lastPer(
  (_source: DragSource, _text: string, _options: AnalysisOptions) => new Map<GraphNode, DropPlans>(),
);

/** Returns the edits that a drop could make. They are cached, since the glow, the label and the drop all ask. */
export function dropPlansFor(source: DragSource, target: GraphNode): DropPlans {
  if (readActive().status !== 'template') return { plans: [], reason: 'Fix the YAML first.' };
  const known = plansOf(source, activeFile().text, analysisOptions(getState()));
  const plans =
    known.get(target) ??
    poolPlans(source, target) ??
    withTrafficPlan(source, target, () => planDrop(source, target));
  known.set(target, plans);
  return plans;
}

function askingPlan(label: string, asks: Overlay): DropPlan {
  return { label, asks, intent: () => label, onlyOrders: false, scope: '', sharing: undefined };
}

const MAY_HOLD_POOLS: readonly GraphNode['role'][] = ['load-balancer', 'pool', 'nested'];

/** A wire between a load balancer or pool and servers that are not its members makes them members. */
function poolPlans(source: DragSource, target: GraphNode): DropPlans | undefined {
  if (source.kind !== 'wire' || source.replaces !== undefined) return undefined;
  if (![source.from, target].some(({ role }) => MAY_HOLD_POOLS.includes(role))) return undefined;
  const [top, first, second] = [drawnTopStack(), pathOf(source.from), pathOf(target)];
  if (!top || first === undefined || second === undefined) return undefined;
  const plansFor = (balancing: string, servers: string): DropPlan[] =>
    poolOffers(networkOf(top, WHILE_TYPING), balancing, servers).map((offer) =>
      askingPlan(`Puts ${servers} in ${offer.pool}…`, { kind: 'join-pool', servers, offer }),
    );
  const plans = [...plansFor(first, second), ...plansFor(second, first)];
  if (plans.length === 0) return undefined;
  // A nested template may also take the pool as a parameter.
  const takesParameters = [source.from, target].some(({ role }) => role === 'nested');
  const others = takesParameters
    ? planDrop(source, target).plans.filter(({ onlyOrders }) => !onlyOrders)
    : [];
  return { plans: [...plans, ...others] };
}

/** Returns the path in the stack of what a node shows. */
function pathOf(node: GraphNode): string | undefined {
  const holder = node.nature === 'resource' ? scopeWithId(scopeOf(node))?.path : undefined;
  return trafficNameOf(node.id) ?? (holder && [...holder, node.name].join('/'));
}

/** In the Traffic layer a wire between two cards is an arrow. Otherwise an arrow is one more way to connect them. */
function withTrafficPlan(source: DragSource, target: GraphNode, planOthers: () => DropPlans): DropPlans {
  const isNewWire = source.kind === 'wire' && source.replaces === undefined;
  const [from, to] = isNewWire ? [trafficNameOf(source.from.id), trafficNameOf(target.id)] : [];
  if (from === undefined || to === undefined || from === to) return planOthers();
  const arrow = askingPlan(`Allows traffic from ${from} to ${to}…`, { kind: 'allow', from, to });
  if (showsTraffic(getState())) return { plans: [arrow] };
  const { plans } = planOthers();
  return {
    plans: [
      ...plans.filter(({ onlyOrders }) => !onlyOrders),
      arrow,
      ...plans.filter(({ onlyOrders }) => onlyOrders),
    ],
  };
}

function planDrop(source: DragSource, target: GraphNode): DropPlans {
  const end = endpointOf(target);
  if (!end) return { plans: [], reason: whyNoEnd(target) };
  if (source.kind === 'block') return { plans: [] };
  if (source.kind === 'type')
    return plansIn(scopeOf(target), (template) => creation(template, source.type, end));
  const { from, replaces } = source;
  const kept = endpointOf(from);
  if (!kept) return { plans: [], reason: whyNoEnd(from) };
  if (replaces !== undefined) return movedEnd(replaces, from, target);

  for (const scope of [scopeOf(from), scopeOf(target)]) {
    const [first, second] = [endpointIn(scope, from), endpointIn(scope, target)];
    if (first && second) return plansIn(scope, (template) => connections(template, first, second));
  }
  return acrossFiles([from, kept], [target, end]);
}

function movedEnd(edgeId: string, from: GraphNode, target: GraphNode): DropPlans {
  const edge = getState().shown.drawing?.graph.edges.find(({ id }) => id === edgeId);
  const { scope, id } = edge ? originOf(edge) : { scope: '', id: edgeId };
  const [kept, end] = [endpointIn(scope, from), endpointIn(scope, target)];
  if (!kept || !end)
    return {
      plans: [],
      reason: `${scopeWithId(scope)?.file} does not name ${kept ? target.name : from.name}. Draw a new wire to it.`,
    };
  const graphOf = scope === shownScope()?.id ? drawnGraph : undefined;
  return plansIn(scope, (template) => reconnections(template, id, kept, end, graphOf));
}

function acrossFiles(
  ...pairs: readonly [readonly [GraphNode, Endpoint], readonly [GraphNode, Endpoint]]
): DropPlans {
  const scopes = new Map<StackEnd, string>();
  const [first, second] = pairs.flatMap(([node, endpoint]) => {
    const stack = stackInTree(scopeOf(node));
    const end = stack && { stack, endpoint, name: node.name, role: node.role };
    if (end) scopes.set(end, scopeOf(node));
    return end ?? [];
  });
  if (!first || !second) return { plans: [], reason: 'The stack has changed. Try again.' };
  const { plans, reason } = connectionsAcrossFiles(first, second);
  return {
    reason,
    plans: plans.map(({ home, ...plan }) => inScope(scopes.get(home) ?? '', { ...plan, onlyOrders: false })),
  };
}

function creation(template: Template, type: string, end: Endpoint): WirePlans {
  const intent = addConnected(type, end);
  const tried = tryIntent(template, intent);
  return tried instanceof EditRefused
    ? { plans: [], reason: tried.message }
    : { plans: [{ label: tried.label, intent, onlyOrders: false }] };
}

function plansIn(scope: string, plan: (template: Template) => WirePlans): DropPlans {
  const reading = readActive();
  const isShown = scope === (shownScope()?.id ?? '') && reading.status === 'template';
  const stack = isShown ? shownStack(reading.template) : stackInTree(scope);
  const { plans, reason } = stack
    ? plan(inContext(stack))
    : { plans: [], reason: 'The stack has changed. Try again.' };
  return { reason, plans: plans.map((each) => inScope(scope, each)) };
}

function inScope(scope: string, plan: WirePlan & Pick<DropPlan, 'others'>): DropPlan {
  return { ...plan, scope, sharing: sharingNote(scopeWithId(scope)) };
}

const drawnTop = lastPer((options: AnalysisOptions, text: string, top: string | undefined) =>
  topStack(text, top === options.path ? { ...options, via: undefined } : options),
);

/** Returns the stack of the template at the top of the drawing. */
export function drawnTopStack(): Stack | undefined {
  const state = getState();
  return drawnTop(analysisOptions(state), activeFile(state).text, state.shown.drawing?.top);
}

function stackInTree(scope: string): Stack | undefined {
  const top = drawnTopStack();
  const path = scopeWithId(scope)?.path;
  return path?.length === 0 ? top : path && top?.find(path)?.nested?.stack;
}

function scopeOf(node: GraphNode): string {
  return originOf(node).scope;
}

/** Returns how one template names a node of the canvas: as its own, or by a stand-in for it. */
function endpointIn(scope: string, node: GraphNode): Endpoint | undefined {
  if (scopeOf(node) === scope) return endpointOf(node);
  const aliases = Object.values(getState().shown.drawing?.aliases ?? {});
  const { role, value } = aliases.find((alias) => alias.scope === scope && alias.to === node.id) ?? {};
  return role && value !== undefined ? { role, value, name: node.name } : undefined;
}

function endpointOf(node: GraphNode): Endpoint | undefined {
  const { nature, name, role, value, copies } = node;
  if (copies) return undefined;
  // What is inside a template that is given as text leads to its caller, and cannot be wired itself.
  if (nature === 'resource') return resourceName(originOf(node).id) === name ? { resource: name } : undefined;
  return value === undefined ? undefined : { role, value };
}

function whyNoEnd({ nature, name, copies }: GraphNode): string {
  if (copies) return `${name} stands for ${copies.length + 1} copies. Unfold them to wire one.`;
  if (nature === 'resource')
    return `${name} is in a template that is written as text, so change it in the YAML.`;
  return nature === 'stub'
    ? `${name} is not in this template.`
    : `${name} stands for several things, so a wire cannot name it.`;
}

/** Carries out drops on the canvas. */
import { addBlock, addResource } from '../../hot/edits';
import type { GraphNode } from '../../hot/graph';
import { KINDS, type Role } from '../../hot/kinds';
import { TOP_SCOPE } from '../../hot/topology';
import type { Point } from '../../layout';
import { notify, notifyError } from '../notices';
import { getState, setState } from '../state';
import { scopeWithId, showScope } from '../view/scopes';
import { type DraggedWire, type DragSource, type DropPlan, dropPlansFor } from './drop-plans';
import { applyEdit, type EditOptions } from './edit';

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

/** Brings the plan's template on show, and makes the edit as one undo step. */
export function applyPlan({ scope, intent, others, asks }: DropPlan, options: EditOptions = {}): void {
  if (asks) setState({ overlay: asks });
  else if (!scopeWithId(scope) || showScope(scope)) applyEdit(intent, { ...options, others });
}

/** Lists the resources that could be created at the free end of a wire. */
export function creationsFor(from: GraphNode, at: Point | undefined): MenuOption[] {
  return KINDS.flatMap(({ types: [type], role, label }) => {
    const [plan] = type === undefined ? [] : dropPlansFor({ kind: 'type', type }, from).plans;
    return plan ? [{ label, role, detail: describePlan(plan), run: () => applyPlan(plan, { at }) }] : [];
  });
}

export function describePlan({ label, sharing }: DropPlan): string {
  return sharing === undefined ? label : `${label}. ${sharing}`;
}

/** Carries out a drop, on a node or on the empty canvas. */
export function drop(source: DragSource, target: GraphNode | undefined, at: Point, onScreen: Point): void {
  const { plans, reason } = target ? dropPlansFor(source, target) : { plans: [] };
  const [best, another] = plans;
  const choose = (title: string, options: readonly MenuOption[]): void =>
    setState({ shown: { choice: { at: onScreen, title, options } } });

  if (source.kind !== 'wire') {
    // A resource that is dropped on a node gets no position, so that the layout puts it near what it is wired to.
    if (best) applyPlan(best, { select: 'new' });
    else if (add(source, at) && reason) notify(`It was added, but not attached. ${reason}`);
  } else if (another) {
    choose(
      `Connect ${source.from.name} and ${target?.name}`,
      plans.map((plan) => ({ label: plan.label, detail: plan.sharing, run: () => applyPlan(plan) })),
    );
  } else if (best) {
    applyPlan(best);
  } else if (reason) {
    notifyError(reason);
  } else if (source.replaces === undefined) {
    const options = creationsFor(source.from, at);
    if (options.length > 0) choose(`Add to ${source.from.name}`, options);
    else notifyError(`Nothing new can be wired to ${source.from.name} here. Drop the wire on a card.`);
  }
}

/**
 * Adds something that is wired to nothing. In a picture of the whole stack it goes in the top template. Returns
 * whether it was added, which a block that asks first is not.
 */
export function add(source: Exclude<DragSource, DraggedWire>, at: Point = getState().viewCentre): boolean {
  showScope(TOP_SCOPE);
  if (source.kind === 'block' && source.block.asks) {
    setState({ overlay: { kind: source.block.asks, at } });
    return false;
  }
  return applyEdit(source.kind === 'type' ? addResource(source.type) : addBlock(source.block), { at });
}

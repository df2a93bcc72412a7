import './change-marks.css';
import { ViewportPortal } from '@xyflow/react';
import { shallowEqual } from 'fast-equals';
import { type ReactNode, useEffect, useMemo } from 'react';
import { create } from 'zustand';
import { resourceId } from '../../hot/graph';
import {
  changedIn,
  countOf,
  gravityOf,
  type Outcome,
  outcomeOf,
  type ResourceImpact,
  reasonText,
} from '../../hot/impact';
import { kindOf, typeLabel } from '../../hot/kinds';
import { scopedId } from '../../hot/topology';
import { drawnStacks, getState, ghostsOf, impactsAt, useChanges, useStore } from '../../store';
import { ChangeBadge } from '../kit/ChangeBadge';
import { familyOf, RoleBadge } from '../kit/icons';

const LOSING: readonly Outcome[] = ['deleted', 'replaced', 'erased'];

/** By node id. Empty unless the Changes mode is on. */
export const useChangeMarks = create<ReadonlyMap<string, ResourceImpact>>(() => new Map());

/** The badge of a node. A collapsed box shows the most severe change inside it. */
export function ChangeMark({ of: ids }: { readonly of: readonly string[] }): ReactNode {
  const impact = useChangeMarks((marked) =>
    marked.size === 0
      ? undefined
      : ids.flatMap((id) => marked.get(id) ?? []).sort((a, b) => gravityOf(a) - gravityOf(b))[0],
  );
  if (!impact) return null;
  const lost = LOSING.map((outcome) => ({
    outcome,
    count: countOf(impact.inside, (inner) => outcomeOf(inner) === outcome),
  })).filter(({ count }) => count > 0);
  const isAbove = !LOSING.includes(outcomeOf(impact)) && lost.length > 0;
  return (
    <span
      className="change-mark"
      data-change={isAbove ? 'replaced' : outcomeOf(impact)}
      title={story(impact)}
    >
      <ChangeBadge outcome={outcomeOf(impact)} />
      {isAbove && (
        <span className="change-badge" data-change="replaced">
          {lost.reduce((sum, { count }) => sum + count, 0)} inside{' '}
          {lost.length === 1 ? lost[0]?.outcome : 'go'}
        </span>
      )}
    </span>
  );
}

const story = ({ reasons, losses }: ResourceImpact): string =>
  [...reasons.map(reasonText), ...losses].join('\n');

/** Gives the cards their change badges, and draws an outline for each deleted resource. */
export function ChangeLayer(): ReactNode {
  const isShown = useStore(({ sidePanel }) => sidePanel === 'changes');
  const impact = useChanges((changes) => (isShown ? changes.impact : undefined));
  const drawing = useStore((state) => (impact ? state.shown.drawing : undefined));
  useEffect(() => {
    const marks = (impact && drawing ? drawnStacks(getState()) : []).flatMap(({ id, path }) =>
      changedIn(impactsAt(impact?.resources ?? [], path)).map(
        (each) => [scopedId(id, resourceId(each.name)), each] as const,
      ),
    );
    const fresh = new Map(marks);
    if (!shallowEqual(fresh, useChangeMarks.getState())) useChangeMarks.setState(fresh, true);
  }, [impact, drawing]);
  const ghosts = useMemo(() => (impact && drawing ? ghostsOf() : []), [impact, drawing]);

  return (
    <ViewportPortal>
      {ghosts.map(({ id, impact: gone, box: { x, y, width, height } }) => {
        const { role } = kindOf(gone.type);
        return (
          <figure
            key={id}
            className="ghost"
            aria-label={`${gone.name}, deleted`}
            data-family={familyOf(role)}
            style={{ width, height, translate: `${x}px ${y}px` }}
            title={story(gone)}
          >
            <RoleBadge of={role} />
            <div className="node-words">
              <s className="node-name truncated">{gone.name}</s>
              <div className="node-subtitle truncated">{typeLabel(gone.type)}</div>
            </div>
            <span className="change-mark">
              <ChangeBadge outcome="deleted" />
            </span>
          </figure>
        );
      })}
    </ViewportPortal>
  );
}

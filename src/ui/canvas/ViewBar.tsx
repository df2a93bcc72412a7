import { memo, type ReactNode } from 'react';
import type { View } from '../../hot/graph';
import { counted } from '../../hot/words';
import { findNode, showEverything, showView, useStore, viewOf } from '../../store';
import { Button } from '../kit/Button';
import { FilterMenu } from './FilterMenu';

const VIEWS: readonly (readonly [View, string, string])[] = [
  ['resources', 'Resources', 'Every resource as a card of its own'],
  ['topology', 'Topology', 'Servers with what belongs to them, by network'],
];

/** Chooses the view and what it shows, and says what it leaves out. */
export const ViewBar = memo(function ViewBar({ undrawn }: { readonly undrawn: number }): ReactNode {
  const view = useStore(viewOf);
  const concealed = useStore(({ shown }) => shown.drawing?.topology?.concealed ?? 0);
  const focus = useStore((state) => {
    const [first, second] = state.shown.lens.focus;
    return second
      ? counted(state.shown.lens.focus.length, 'resource')
      : first && findNode(first, state)?.name;
  });
  return (
    <section className="view-bar floating" aria-label="View">
      {VIEWS.map(([id, label, title]) => (
        <Button key={id} look="quiet" title={title} aria-pressed={view === id} onClick={() => showView(id)}>
          {label}
        </Button>
      ))}
      {view === 'topology' && <FilterMenu />}
      <span className="truncated soft" role="status">
        {[
          view === 'topology' && focus && `Around ${focus}`,
          concealed > 0 && `${counted(concealed, 'resource')} hidden`,
          undrawn > 0 && `${counted(undrawn, 'wire')} not drawn: their ends are lit`,
        ]
          .filter(Boolean)
          .join(' · ')}
      </span>
      {view === 'topology' && (concealed > 0 || focus) && (
        <Button look="link" onClick={showEverything}>
          Show all
        </Button>
      )}
    </section>
  );
});

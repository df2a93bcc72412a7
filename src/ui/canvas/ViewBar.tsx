import { memo, type ReactNode } from 'react';
import { VIEW_NAMES, VIEWS } from '../../diagram';
import { counted } from '../../hot/words';
import {
  findDrawnNode,
  showEverything,
  showsTraffic,
  showView,
  toggleTraffic,
  useStore,
  viewOf,
} from '../../store';
import { Button } from '../kit/Button';
import { FilterMenu } from './FilterMenu';

/** Chooses the view and what it shows, and says what it leaves out. */
export const ViewBar = memo(function ViewBar({ undrawn }: { readonly undrawn: number }): ReactNode {
  const view = useStore(viewOf);
  const { hasFilter, drawsWholeStack } = VIEWS[view];
  const hasTraffic = useStore(showsTraffic);
  const concealed = useStore(({ shown }) => shown.drawing?.hiddenCount ?? 0);
  const focus = useStore((state) => {
    const [first, second] = state.shown.filter.focus;
    return second
      ? counted(state.shown.filter.focus.length, 'resource')
      : first && findDrawnNode(first, state)?.name;
  });
  const omission = useStore(({ shown }) => shown.drawing?.omissions[0]);
  return (
    <section className="view-bar floating" aria-label="View">
      {VIEW_NAMES.map((id) => (
        <Button
          key={id}
          look="quiet"
          title={VIEWS[id].description}
          aria-pressed={view === id}
          onClick={() => showView(id)}
        >
          {VIEWS[id].label}
        </Button>
      ))}
      {drawsWholeStack && (
        <Button look="quiet" title="Who can reach what" aria-pressed={hasTraffic} onClick={toggleTraffic}>
          Traffic
        </Button>
      )}
      {hasFilter && <FilterMenu />}
      <span className="truncated soft" role="status">
        {[
          hasFilter && focus && `Around ${focus}`,
          omission,
          concealed > 0 && `${counted(concealed, 'resource')} hidden`,
          undrawn > 0 && `${counted(undrawn, 'wire')} not drawn: their ends are lit`,
        ]
          .filter(Boolean)
          .join(' · ')}
      </span>
      {hasFilter && (concealed > 0 || focus) && (
        <Button look="link" onClick={showEverything}>
          Show all
        </Button>
      )}
    </section>
  );
});

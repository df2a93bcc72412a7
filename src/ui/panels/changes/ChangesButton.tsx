import './changes-button.css';
import { GitCompareArrows } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { countOf, type Impact, isAtRisk, isErased } from '../../../hot/impact';
import { toggleSidePanel, useChanges, useStore } from '../../../store';
import { Button } from '../../kit/Button';
import { SeverityIcon } from '../../kit/icons';

/** For the status bar: how much an update would destroy. */
export function ChangesButton(): ReactNode {
  const { impact, obstacle } = useChanges();
  const isShown = useStore(({ sidePanel }) => sidePanel === 'changes');
  const { text, isGrave } = useMemo(
    () => (impact ? summaryOf(impact) : { text: undefined, isGrave: false }),
    [impact],
  );
  return (
    <Button
      look="quiet"
      icon={GitCompareArrows}
      title={`What a stack update would do${obstacle ? ` is not known: ${obstacle}` : ''}`}
      aria-expanded={isShown}
      data-grave={isGrave && !obstacle}
      onClick={() => toggleSidePanel('changes')}
    >
      <span className="truncated">Changes{obstacle ? ': not known' : text && `: ${text}`}</span>
      {impact && !obstacle && impact.failures.length > 0 && (
        <span data-severity="error">
          <SeverityIcon severity="error" /> would fail
        </span>
      )}
    </Button>
  );
}

function summaryOf({ resources, traffic }: Impact): { text: string; isGrave: boolean } {
  const replaced = countOf(resources, ({ change }) => change === 'replaced');
  const deleted = countOf(resources, ({ change }) => change === 'deleted');
  const [atRisk, erased] = [countOf(resources, isAtRisk), countOf(resources, isErased)];
  const exposed = new Set(traffic?.exposed.map(({ path }) => path)).size;
  const more = [
    atRisk > 0 && `${atRisk} at risk`,
    erased > 0 && `${erased} erased`,
    exposed > 0 && `${exposed} newly exposed`,
  ].filter(Boolean);
  return {
    text: [`${replaced} replaced`, `${deleted} deleted`, ...more].join(', '),
    isGrave: replaced + deleted + more.length > 0,
  };
}

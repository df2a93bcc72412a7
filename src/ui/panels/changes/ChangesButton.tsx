import './changes-button.css';
import { GitCompareArrows } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { type Impact, tally, withContents } from '../../../hot/impact/impact';
import { toggleChanges, useChanges } from '../../../store';
import { Button } from '../../kit/Button';
import { SeverityIcon } from '../../kit/icons';

/** For the status bar: how much an update would destroy. */
export function ChangesButton(): ReactNode {
  const { impact, obstacle, isShown } = useChanges();
  const { text, isGrave } = useMemo(
    () => (impact ? summaryOf(impact) : { text: undefined, isGrave: false }),
    [impact],
  );
  return (
    <Button
      look="quiet"
      icon={GitCompareArrows}
      title={`What a stack update would do${obstacle ? `. Out of date: ${obstacle}` : ''}`}
      aria-expanded={isShown}
      data-grave={isGrave}
      onClick={toggleChanges}
    >
      <span className="truncated">Changes{text && `: ${text}`}</span>
      {impact && impact.failures.length > 0 && (
        <span data-severity="error">
          <SeverityIcon severity="error" /> would fail
        </span>
      )}
    </Button>
  );
}

function summaryOf({ resources }: Impact): { text: string; isGrave: boolean } {
  const { replaced, deleted } = tally(resources);
  const all = withContents(resources);
  const atRisk = all.filter(({ mayDestroy }) => mayDestroy).length;
  const erased = all.filter(({ change, losses }) => change === 'updated' && losses.length > 0).length;
  const more = [atRisk > 0 && `${atRisk} at risk`, erased > 0 && `${erased} erased`].filter(Boolean);
  return {
    text: [`${replaced} replaced`, `${deleted} deleted`, ...more].join(', '),
    isGrave: replaced + deleted + more.length > 0,
  };
}

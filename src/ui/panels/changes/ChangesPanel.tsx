import './changes.css';
import { SlidersHorizontal, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { ResourceImpact } from '../../../hot/impact';
import { tallyText } from '../../../hot/impact';
import {
  closeSidePanel,
  errorsOnShow,
  goToImpact,
  loseInstead,
  shownResourcePath,
  useChanges,
  useStore,
} from '../../../store';
import { Button, IconButton } from '../../kit/Button';
import { BaselineMenu } from './BaselineMenu';
import { BaselineValues } from './BaselineValues';
import { FileChanges } from './FileChanges';
import { ImpactList } from './ImpactList';
import { UnknownValues } from './UnknownValues';

/** What an update from the baseline would do, beside the lines that differ. */
export default function ChangesPanel(): ReactNode {
  const { baseline, impact, obstacle } = useChanges();
  const errors = useStore(useShallow(errorsOnShow));
  const [valuesPane, setValuesPane] = useState<{ readonly asked?: string }>();
  return (
    <section className="changes" aria-label="Changes" aria-busy={!impact && !obstacle}>
      <div className="changes-heading">
        <h2>Changes</h2>
        <BaselineMenu label={baseline?.label ?? '…'} />
        <span className="soft truncated">{impact && tallyText(impact.resources)}</span>
        <Button
          look="quiet"
          icon={SlidersHorizontal}
          aria-expanded={valuesPane !== undefined}
          onClick={() => setValuesPane(valuesPane ? undefined : {})}
        >
          Values
        </Button>
        <IconButton icon={X} label="Close changes" onClick={() => closeSidePanel('changes')} />
      </div>
      <div className="changes-body">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard has to reach that. */}
        <section aria-label="What an update would do" tabIndex={0}>
          {obstacle && (
            <p className="changes-obstacle soft">
              {impact ? 'This is out of date' : 'Nothing is compared'}: {obstacle}.
            </p>
          )}
          {!impact && !obstacle && <p className="soft">Comparing…</p>}
          <UnknownValues onGive={(asked) => setValuesPane({ asked })} />
          {impact && (
            <ImpactList
              impact={{ ...impact, failures: [...errors, ...impact.failures] }}
              onPick={goToImpact}
              actionsFor={actionsFor}
            />
          )}
        </section>
        {valuesPane ? (
          <BaselineValues asked={valuesPane.asked} />
        ) : (
          baseline && <FileChanges baseline={baseline} />
        )}
      </div>
    </section>
  );
}

const MOST_CHOICES = 12;

function actionsFor(group: ResourceImpact): ReactNode {
  return group.couldGoInstead.length > 0 && <MemberChoice group={group} />;
}

/** A fix is only offered for a group that the template on show defines itself, since the edit goes there. */
function MemberChoice({ group }: { readonly group: ResourceImpact }): ReactNode {
  const isHere = useStore(
    (state) => String(shownResourcePath(state)) === String(group.resourcePath.slice(0, -1)),
  );
  return (
    isHere && (
      <p className="changes-choice">
        Lose another member instead:
        {group.couldGoInstead.slice(0, MOST_CHOICES).map((member) => (
          <Button
            key={member}
            look="link"
            aria-label={`Lose member ${member} of ${group.name} instead`}
            onClick={() => loseInstead(group.name, member)}
          >
            {member}
          </Button>
        ))}
      </p>
    )
  );
}

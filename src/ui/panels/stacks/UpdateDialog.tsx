import { type ReactNode, useCallback, useState } from 'react';
import type { ResourceImpact } from '../../../hot/impact';
import { joined } from '../../../hot/words';
import { goToFailure, useCloud } from '../../../store';
import { placeOfResource } from '../../../store/cloud/launch-error';
import type { StackLink } from '../../../store/cloud/link';
import { failuresIn, summariseStatus } from '../../../store/cloud/progress';
import { compareWithQuotas } from '../../../store/cloud/quota';
import { isBusy } from '../../../store/cloud/timeline';
import {
  fetchUpdatePreview,
  planUpdate,
  type UpdatePlan,
  type UpdatePreview,
  updateStack,
} from '../../../store/cloud/update';
import { useWatch } from '../../../store/cloud/watch';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { ImpactList } from '../changes/ImpactList';
import { HiddenValues } from './HiddenValues';
import { PlannedList } from './PlannedList';
import { Caution, CloudAndProject, LaunchErrorNote, Waiting } from './parts';
import { QuotaNote } from './QuotaNote';
import { dateText } from './times';
import { useAction, useRequest } from './useRequest';

/**
 * Shows what an update would do, according to Hotplate and to Heat's preview. It is the only way to start an update.
 */
export function UpdateDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [link] = useState(useCloud.getState().link);
  return link && <Planner link={link} onClose={onClose} />;
}

function Planner({ link, onClose }: { readonly link: StackLink; readonly onClose: () => void }): ReactNode {
  const [pinned, setPinned] = useState(link.typed);
  const [{ value: plan, launchError, isOutdated }, planAgain] = useRequest(
    useCallback(() => planUpdate(link, pinned), [link, pinned]),
  );
  if (plan)
    return (
      <Review
        plan={plan}
        pinned={pinned}
        isReplanning={isOutdated === true}
        onPin={setPinned}
        onReplan={() => planAgain()}
        onClose={onClose}
      />
    );
  return (
    <Dialog title={`Update the stack ${link.name}`} onClose={onClose}>
      {launchError ? (
        <LaunchErrorNote launchError={launchError} onRetry={planAgain} />
      ) : (
        <Waiting>Comparing with what the stack runs…</Waiting>
      )}
    </Dialog>
  );
}

interface ReviewProps {
  readonly plan: UpdatePlan;
  readonly pinned: readonly string[];
  /** The user has changed `pinned`, and the plan on show does not have that yet. */
  readonly isReplanning: boolean;
  readonly onPin: (pinned: readonly string[]) => void;
  readonly onReplan: () => void;
  readonly onClose: () => void;
}

function Review({ plan, pinned, isReplanning, onPin, onReplan, onClose }: ReviewProps): ReactNode {
  const { stack, impact } = plan;
  const [latest, askAgain] = useRequest(useCallback(() => fetchUpdatePreview(plan), [plan]));
  // Heat's preview of an earlier plan says nothing about this one.
  const heats: typeof latest = isReplanning || latest.isOutdated ? {} : latest;
  const [quota] = useRequest(useCallback(() => compareWithQuotas(plan.after, plan), [plan]));
  const isQuotaChecked = quota.value !== undefined && !quota.isOutdated;
  const [sending, run] = useAction();
  const isStale = [heats.launchError, sending.launchError].some(
    (each) => each?.kind === 'outdated' || each?.kind === 'uncertain',
  );
  // A preview that is forbidden, or takes too long, does not stand in the way.
  const isCleared =
    heats.value !== undefined || (heats.launchError !== undefined && heats.launchError.kind !== 'invalid');
  const goTo = ({ resourcePath }: ResourceImpact): void => {
    const place = placeOfResource({ resourcePath, reason: '' });
    if (!place || sending.isBusy) return;
    onClose();
    goToFailure(place);
  };

  return (
    <Dialog title={`Update the stack ${stack.name}`} wide onClose={() => sending.isBusy || onClose()}>
      <Cautions plan={plan} />
      <div className="update-plans">
        <section aria-label="What the update does">
          <h3>What the update does</h3>
          <p className="soft">Compared with what the stack runs now.</p>
          <ImpactList impact={impact} onPick={goTo} />
        </section>
        <section aria-label="Heat’s preview">
          <h3>Heat’s preview</h3>
          <p className="soft">
            It over-reports: groups, nested stacks and what uses get_resource count as updated even if nothing
            changes. And it misses what follows from a replacement.
          </p>
          {heats.value && <HeatsList plan={heats.value} />}
          {heats.launchError && (
            <LaunchErrorNote
              launchError={heats.launchError}
              onRetry={isStale || !isCleared ? undefined : askAgain}
            />
          )}
          {!heats.value && !heats.launchError && <Waiting>Asking Heat…</Waiting>}
        </section>
      </div>
      {quota.value ? (
        <QuotaNote quota={quota.value} />
      ) : (
        <Waiting>Comparing with the project’s quota…</Waiting>
      )}
      <HiddenValues plan={plan} pinned={pinned} isDisabled={sending.isBusy} onPin={onPin} />
      {sending.launchError && <LaunchErrorNote launchError={sending.launchError} />}
      <div className="dialog-actions">
        <p className="update-aside soft">
          In <CloudAndProject />
        </p>
        <Button data-focus-first disabled={sending.isBusy} onClick={onClose}>
          Cancel
        </Button>
        {isStale ? (
          <Button look="primary" onClick={onReplan}>
            Compare again
          </Button>
        ) : (
          <Button
            look="primary"
            disabled={!isCleared || !isQuotaChecked || sending.isBusy}
            onClick={() => run(() => updateStack(plan).then(onClose))}
          >
            {sending.isBusy ? 'Updating…' : 'Update stack'}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

function Cautions({ plan: { stack, isUpdatedElsewhere } }: { readonly plan: UpdatePlan }): ReactNode {
  const failed = failuresIn(useWatch((watch) => watch.resources)).map(({ resourcePath }) =>
    resourcePath.join('/'),
  );
  return (
    <>
      {isUpdatedElsewhere && stack.updated && (
        <Caution>
          Someone else updated this stack on {dateText(stack.updated)}. Your update takes back any of their
          changes that your files lack, and the lists here include that.
        </Caution>
      )}
      {isBusy(stack) && (
        <Caution>
          The stack is still {summariseStatus(stack).words}. An update now takes over from that, or is
          refused.
        </Caution>
      )}
      {failed.length > 0 && (
        <Caution>Heat also replaces what has failed, changed or not: {joined(failed)}.</Caution>
      )}
    </>
  );
}

function HeatsList({ plan }: { readonly plan: UpdatePreview }): ReactNode {
  const changes = ['deleted', 'replaced', 'updated', 'added'] as const;
  const resources = changes.flatMap((change) => plan[change].map((each) => ({ ...each, change })));
  return resources.length > 0 ? (
    <PlannedList resources={resources} />
  ) : (
    <p className="soft">Heat sees no change.</p>
  );
}

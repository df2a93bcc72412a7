import { type ReactNode, useDeferredValue, useMemo } from 'react';
import type { Progress } from '../../../protocol';
import { useStore } from '../../../store';
import { placeOfResource } from '../../../store/cloud/launch-error';
import { failuresIn, type LiveResource } from '../../../store/cloud/progress';
import { hasFailed, keyOf } from '../../../store/cloud/timeline';
import { LaunchErrorNote } from './parts';

/** The members of a group tend to fail alike. The rest are marked in the list of resources. */
const MOST = 5;

interface FailuresProps {
  readonly stack: Progress;
  readonly resources: readonly LiveResource[];
}

/** What has failed, each with its line. A stack may also fail by itself, as when it times out. */
export function Failures({ stack, resources }: FailuresProps): ReactNode {
  const failures = failuresIn(resources).slice(0, MOST);
  if (failures.length === 0) return hasFailed(stack) && <Failure trail={[]} reason={stack.reason} />;
  return failures.map(({ trail, reason }) => <Failure key={keyOf(trail)} trail={trail} reason={reason} />);
}

function Failure({ trail, reason }: Pick<LiveResource, 'trail' | 'reason'>): ReactNode {
  const text = useDeferredValue(useStore(({ shown }) => shown.drawing?.goodText));
  // biome-ignore lint/correctness/useExhaustiveDependencies: the line moves as the text is edited.
  const place = useMemo(() => placeOfResource({ trail, reason }), [trail, reason, text]);
  return (
    <LaunchErrorNote
      launchError={{
        kind: 'invalid',
        message: trail.length > 0 ? `${trail.join('/')}: ${reason}` : reason,
        place,
      }}
    />
  );
}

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
  if (failures.length === 0) return hasFailed(stack) && <Failure resourcePath={[]} reason={stack.reason} />;
  return failures.map(({ resourcePath, reason }) => (
    <Failure key={keyOf(resourcePath)} resourcePath={resourcePath} reason={reason} />
  ));
}

function Failure({ resourcePath, reason }: Pick<LiveResource, 'resourcePath' | 'reason'>): ReactNode {
  const text = useDeferredValue(useStore(({ shown }) => shown.drawing?.goodText));
  // biome-ignore lint/correctness/useExhaustiveDependencies: the line moves as the text is edited.
  const place = useMemo(() => placeOfResource({ resourcePath, reason }), [resourcePath, reason, text]);
  return (
    <LaunchErrorNote
      launchError={{
        kind: 'invalid',
        message: resourcePath.length > 0 ? `${resourcePath.join('/')}: ${reason}` : reason,
        place,
      }}
    />
  );
}

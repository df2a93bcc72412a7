import type { ReactNode } from 'react';
import type { StackResource } from '../../../protocol';
import { goToFailure, notifyError } from '../../../store';
import { placeOfResource } from '../../../store/cloud/launch-error';
import type { LiveResource } from '../../../store/cloud/progress';
import { copyText } from '../../kit/clipboard';
import { Paged } from '../../kit/Paged';
import { StatusBadge } from '../../kit/StatusBadge';
import { Elapsed } from './Progress';

export function ResourceList({ resources }: { readonly resources: readonly LiveResource[] }): ReactNode {
  if (resources.length === 0) return <p className="soft">It has no resources.</p>;
  return (
    <ul className="live-resources">
      <Paged items={resources}>{(resource) => <Row key={resource.name} resource={resource} />}</Paged>
    </ul>
  );
}

function Row({ resource }: { readonly resource: LiveResource }): ReactNode {
  const {
    name,
    resourcePath,
    type,
    phase,
    words,
    reason,
    span,
    addresses = [],
    deployment,
    inside,
  } = resource;
  const goThere = (): void => {
    const place = placeOfResource(resource);
    if (place) goToFailure(place);
    else notifyError(`${resourcePath.join('/')} is in the stack, but not in these files.`);
  };
  return (
    <li aria-label={resourcePath.join('/')}>
      <div className="live-resource">
        <button type="button" className="truncated" title={type} onClick={goThere}>
          {name}
        </button>
        <span className="live-addresses">
          {addresses.map((address) => (
            <button
              key={address}
              type="button"
              className="chip"
              title="Copy"
              onClick={() => void copyText(address, 'The address')}
            >
              {address}
            </button>
          ))}
        </span>
        {span && (span.ended !== undefined || phase === 'busy') && <Elapsed span={span} />}
        <span title={reason}>
          <StatusBadge phase={phase} words={words} />
        </span>
      </div>
      {deployment && <Deployment {...deployment} />}
      {inside.length > 0 && <ResourceList resources={inside} />}
    </li>
  );
}

function Deployment({ stdout, stderr, exitCode }: NonNullable<StackResource['deployment']>): ReactNode {
  const hasFailed = exitCode !== null && exitCode !== 0;
  const summary = exitCode === null ? 'No exit code' : `Exit code ${exitCode}`;
  if (stdout + stderr === '') return <p className="deployment soft">{summary}, and no output</p>;
  return (
    <details className="deployment" open={hasFailed}>
      <summary className={hasFailed ? 'error-text' : 'soft'}>{summary}</summary>
      {Object.entries({ 'Standard output': stdout, 'Standard error': stderr }).map(
        ([label, text]) =>
          text !== '' && (
            <figure key={label}>
              <figcaption className="soft">{label}</figcaption>
              <pre>{text}</pre>
            </figure>
          ),
      )}
    </details>
  );
}

import './breadcrumbs.css';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Crumb } from '../../hot/stack';
import { sharingNote } from '../../hot/topology';
import { goOut, shownScope, switchMember, useStore } from '../../store';
import { Button } from '../kit/Button';

/** Links to each template between the root and the nested one on show. */
export function Breadcrumbs(): ReactNode {
  const via = useStore(({ shown }) => shown.drawing?.analysis.via);
  const sharing = useStore((state) => sharingNote(shownScope(state)));
  const last = via?.crumbs.at(-1);
  if (!via || !last) return null;
  return (
    <nav className="breadcrumbs floating" aria-label="Breadcrumbs">
      <ol>
        <li>
          <Button look="quiet" title={via.root} onClick={() => goOut(0)}>
            <span className="truncated">{via.root.replace(/^.*\//, '')}</span>
          </Button>
        </li>
        {via.crumbs.map((crumb, depth) => (
          <li key={crumb.resourcePath.length}>
            <ChevronRight aria-hidden />
            {crumb === last ? (
              <strong className="truncated" aria-current="location" title={crumb.file}>
                {crumb.resource}
              </strong>
            ) : (
              <Button look="quiet" title={crumb.file} onClick={() => goOut(depth + 1)}>
                <span className="truncated">{crumb.resource}</span>
              </Button>
            )}
            <MemberChoice crumb={crumb} depth={depth} />
          </li>
        ))}
      </ol>
      {sharing && <span className="truncated soft">{sharing}</span>}
      {!last.isCreated && (
        <span className="chip" title="A condition or a count leaves it out, with the present values">
          not created
        </span>
      )}
    </nav>
  );
}

function MemberChoice({ crumb, depth }: { readonly crumb: Crumb; readonly depth: number }): ReactNode {
  return (
    crumb.members && (
      <select
        className="input"
        aria-label={`Member of ${crumb.resource}`}
        value={crumb.resourcePath.at(-1)}
        onChange={({ target }) => switchMember(depth, target.value)}
      >
        {crumb.members.map((member) => (
          <option key={member}>{member}</option>
        ))}
      </select>
    )
  );
}

import './totals.css';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Role } from '../../../hot/kinds';
import { computeTotalsOf, memoryText } from '../../../hot/launch';
import type { Totals, TotalsNote } from '../../../hot/network';
import { counted, formatNumber } from '../../../hot/words';
import { goToPath, showFile, toggleTotals, useStore } from '../../../store';
import { IconButton } from '../../kit/Button';
import { RoleBadge } from '../../kit/icons';
import { useTotals } from './useTotals';

const MOST_NOTES = 50;

/** What the whole tree of templates takes when it is created. */
export function TotalsPanel(): ReactNode {
  const counting = useTotals();
  return (
    <section className="totals" aria-label="Totals" aria-busy={counting.status === 'waiting'}>
      <div className="totals-heading">
        <h2>Totals</h2>
        <span className="soft truncated">
          {counting.status === 'counted' && `${counting.totals.file}, with its groups and nested templates`}
        </span>
        <IconButton icon={X} label="Close totals" onClick={toggleTotals} />
      </div>
      {counting.status === 'waiting' && <p className="soft">Counting…</p>}
      {counting.status === 'failed' && <p className="soft">Nothing is counted: {counting.why}.</p>}
      {counting.status === 'counted' && <Figures totals={counting.totals} />}
    </section>
  );
}

function Figures({ totals }: { readonly totals: Totals }): ReactNode {
  const { servers, ports, implicitPorts, floatingIps, volumes, gigabytes, gaps, growth } = totals;
  const serverCount = servers.reduce((sum, { count }) => sum + count, 0);
  return (
    <div className="totals-body">
      <ul className="totals-figures">
        <Figure of="server" text={counted(serverCount, 'server')}>
          {servers.map(({ flavor, count }) => (
            <span key={flavor ?? ''} className="chip" data-tone={flavor === undefined ? 'unknown' : 'plain'}>
              {formatNumber(count)} × {flavor ?? 'flavor not known'}
            </span>
          ))}
        </Figure>
        {serverCount > 0 && <ComputeFigure totals={totals} serverCount={serverCount} />}
        <Figure of="port" text={counted(ports, 'port')}>
          {implicitPorts > 0 && `${formatNumber(implicitPorts)} made for servers and load balancers`}
        </Figure>
        <Figure of="floating-ip" text={counted(floatingIps, 'floating IP')} />
        <Figure of="network" text={counted(totals.networks, 'network')}>
          with {counted(totals.subnets, 'subnet')}
        </Figure>
        <Figure of="router" text={counted(totals.routers, 'router')} />
        <Figure of="security-group" text={counted(totals.securityGroups, 'security group')}>
          with {counted(totals.securityRules, 'rule')}
        </Figure>
        <Figure of="load-balancer" text={counted(totals.loadBalancers, 'load balancer')} />
        <Figure of="volume" text={`${formatNumber(gigabytes)} GB`}>
          in {counted(volumes, 'volume')}
        </Figure>
      </ul>
      <Notes title="There may be more, since these are not counted in full" notes={gaps} />
      <Notes title="Counted at their first size" notes={growth} />
    </div>
  );
}

/** Only a connected cloud knows how large each flavor is. */
function ComputeFigure({
  totals,
  serverCount,
}: {
  readonly totals: Totals;
  readonly serverCount: number;
}): ReactNode {
  const cloud = useStore((state) => state.cloud);
  const { vcpus, ramMb, unsized } = computeTotalsOf(totals, cloud);
  return (
    unsized < serverCount && (
      <Figure of="server" text={`${counted(vcpus, 'vCPU')}, ${memoryText(ramMb)} RAM`}>
        by the flavors of {cloud?.name}
        {unsized > 0 && `, without ${counted(unsized, 'server')} of unknown size`}
      </Figure>
    )
  );
}

interface FigureProps {
  readonly of: Role;
  readonly text: string;
  readonly children?: ReactNode;
}

function Figure({ of, text, children }: FigureProps): ReactNode {
  return (
    <li>
      <RoleBadge of={of} />
      <div>
        <strong>{text}</strong> <div className="totals-detail">{children}</div>
      </div>
    </li>
  );
}

function Notes({
  title,
  notes,
}: {
  readonly title: string;
  readonly notes: readonly TotalsNote[];
}): ReactNode {
  const goTo = ({ source }: TotalsNote): void => {
    showFile(source.file);
    goToPath(source.path);
  };
  return (
    notes.length > 0 && (
      <div className="totals-notes">
        <h3>{title}</h3>
        <ul>
          {notes.slice(0, MOST_NOTES).map((note) => (
            <li key={note.text}>
              <button type="button" onClick={() => goTo(note)}>
                {note.text} <span className="soft">{note.source.file}</span>
              </button>
            </li>
          ))}
          {notes.length > MOST_NOTES && <li className="soft">And {notes.length - MOST_NOTES} more.</li>}
        </ul>
      </div>
    )
  );
}

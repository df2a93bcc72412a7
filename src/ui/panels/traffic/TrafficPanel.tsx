import './traffic.css';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { toggleTraffic, useStore } from '../../../store';
import { IconButton } from '../../kit/Button';
import { QuestionForm } from './QuestionForm';
import { TrafficList } from './TrafficList';

/** Lists what the Traffic layer draws, and answers whether one thing can reach another. */
export default function TrafficPanel(): ReactNode {
  const layer = useStore(({ shown }) => shown.drawing?.traffic);
  const entries = layer?.entries ?? [];
  const outer = entries.filter(({ kind }) => kind === 'exposed');
  const inner = entries.filter(({ kind }) => kind !== 'exposed');
  const [sure, unsure] = [outer.filter(({ doubt }) => !doubt), outer.filter(({ doubt }) => doubt)];
  const none = layer?.gaps.length ? 'Nothing that is known.' : 'Nothing.';
  return (
    <aside className="traffic" aria-label="Traffic" aria-busy={!layer}>
      <div className="traffic-heading">
        <h2>Traffic</h2>
        <IconButton icon={X} label="Close traffic" onClick={toggleTraffic} />
      </div>
      <div className="traffic-body">
        <QuestionForm />
        {layer ? (
          <>
            <TrafficList
              title="Open to the internet"
              entries={sure}
              none={unsure.length > 0 ? 'Nothing that is known.' : none}
            />
            {unsure.length > 0 && <TrafficList title="Perhaps open to the internet" entries={unsure} />}
            <TrafficList title="Inside the stack" entries={inner} none={layer.isBusy ? undefined : none} />
            {layer.isBusy && <p className="soft">This stack is busy. Select a card to see its flows.</p>}
            {layer.gaps.slice(0, MAX_GAPS).map((gap) => (
              <p key={gap} className="soft">
                {gap}
              </p>
            ))}
            <p className="soft">
              To allow more, drag from the dot of one card, or of the external network, to another.
            </p>
          </>
        ) : (
          <p className="soft">Working it out…</p>
        )}
      </div>
    </aside>
  );
}

const MAX_GAPS = 5;
